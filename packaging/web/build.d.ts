// Written by cmake/WebSite.cmake.

/** The gzipped program, whose name changes with its contents. */
export const program: string;
export const programSize: number;
