// The little of Node that chase.js uses. Not every build of Node comes with its types.
declare const process: { argv: string[]; exitCode?: number };
