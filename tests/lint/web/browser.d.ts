// What the build writes in front of the scripts.
declare const FIGURE_MODULE: string;
declare const APP_MODULE: string;

// What browsers have that TypeScript 4.8 does not yet know of.
declare const DecompressionStream: new (format: string) => TransformStream;
declare const CompressionStream: new (format: string) => TransformStream;
interface CanvasRenderingContext2D {
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
}
