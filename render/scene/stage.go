package scene

import "image"

// Stage supplies a painter with what to draw.
type Stage interface {
	// Next returns the next job. If there is none it blocks, or returns the zero Job if it may not.
	Next(mayBlock bool) Job
	// Drawn is called after each frame.
	Drawn()
}

// Job is a frame to draw.
type Job struct {
	Frame *Frame
	// Ratio is how many of the canvas's pixels make one CSS pixel.
	Ratio float64
	// Developed, if set, is given the frame as a picture of Size, and the canvas is left as it was.
	Developed func(*image.RGBA)
	Size      image.Point
}

// Sprites decodes the pictures of assets/sprites, and only those that are asked for.
type Sprites interface {
	// Decode starts to decode a sheet, unless it has begun already, and reports whether that is over.
	Decode(name string) (done bool)
	// Read waits for a sheet, scales it to a size, and fills pixels with its rows from top. Their alpha is not multiplied in.
	Read(name string, size image.Point, top int, pixels []byte) error
	// Release frees a sheet that has been read to its end.
	Release(name string)
}
