// Turns the sheets of sprites into pixels for Go. None is decoded until Go asks for it.

/** @param {Record<string, Blob>} sheets */
export function offerArt(sheets) {
  return { decode: (/** @type {string} */ name) => createImageBitmap(sheets[name]), rows };
}

/** @type {CanvasRenderingContext2D | undefined} */
let reader;

/**
 * Returns the pixels of some rows of a picture, as it is when scaled to a width and height.
 * @param {ImageBitmap} picture
 * @param {number} width
 * @param {number} height
 * @param {number} top
 * @param {number} count
 */
function rows(picture, width, height, top, count) {
  reader ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  // Setting a canvas's size makes it anew, even if the size is the same.
  if (reader.canvas.width !== width || reader.canvas.height < count)
    Object.assign(reader.canvas, { width, height: count });
  reader.globalCompositeOperation = "copy";
  // Plain smoothing is exact down to half the size, and far quicker.
  reader.imageSmoothingQuality = 2 * width < picture.width ? "high" : "low";
  reader.drawImage(picture, 0, -top, width, height);
  return reader.getImageData(0, 0, width, count).data;
}
