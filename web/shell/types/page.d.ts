// What early.js leaves for boot.js, and what that offers the Go program.

/** Text says why they failed. */
declare var pegderbyDownloads: Promise<import("../download.js").Downloads | string>;

declare var pegderby: {
  art: Promise<object>;
  room: ReturnType<typeof import("../room_host.js").hostRoom>;
  pixelRatio(): number;
  measureSpots(): string;
  watchSpots(measure: () => void): void;
  afterPaint(callback: () => void): void;
  outline(root: Element): { nodes: Node[]; fields: string };
  handOver(content: BlobPart, name: string, type: string): Promise<boolean>;
  exportStored(): Promise<boolean>;
  early: Element[] | null;
};
