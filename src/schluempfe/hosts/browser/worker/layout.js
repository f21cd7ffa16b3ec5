// How Python is set up, in the app and in its build.

/** The one folder with all modules, the standard library's too. */
export const LIBRARY = "/app";

/** Stands in for Pyodide's standard library, which is source and so is slow to import. */
export const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

export const ENVIRONMENT = {
  PYTHONPATH: LIBRARY,
  PYTHONOPTIMIZE: "2",
  PYTHONNODEBUGRANGES: "1",
  PYDANTIC_DISABLE_PLUGINS: "1",
  SCHLUEMPFE_CACHE: "/dev/null", // files are memory here, so nothing gains by being kept as one
  SCHLUEMPFE_DATA: "/tmp/data",
};
