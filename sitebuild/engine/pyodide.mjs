// The other half of pyodide.py: runs FOLDER/script.py on FOLDER/given, and writes FOLDER/result.

import { existsSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { EMPTY_ZIP, ENVIRONMENT, LIBRARY } from "../../src/schluempfe/hosts/browser/worker/layout.js";

const folder = process.argv[2];
const ownLibrary = existsSync(`${folder}/app`);
writeFileSync(`${folder}/empty.zip`, EMPTY_ZIP);

try {
  const pyodide = await loadPyodide({
    env: { ...ENVIRONMENT, PYTHONHASHSEED: "0" },
    stdLibURL: ownLibrary ? `${folder}/empty.zip` : undefined,
    stdout: console.error,
    async fsInit(FS) {
      for (const [inside, root] of [["/job", folder], ...(ownLibrary ? [[LIBRARY, `${folder}/app`]] : [])]) {
        FS.mkdirTree(inside);
        FS.mount(FS.filesystems.NODEFS, { root }, inside);
      }
    },
  });
  await pyodide.runPythonAsync(`
    import inspect, marshal, pathlib
    job = pathlib.Path("/job")
    exec(compile((job / "script.py").read_bytes(), "script.py", "exec"))
    result = run(marshal.loads((job / "given").read_bytes()))
    (job / "result").write_bytes(marshal.dumps(await result if inspect.isawaitable(result) else result, 4))
  `);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
