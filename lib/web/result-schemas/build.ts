// A step of the build. Results are described from their types, so that no second description can drift from the code.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "@/lib/platform/package";
import { resultSchemasFile } from "./file";
import { schemaOfType } from "./from-type";

const entry = path.join(PACKAGE_ROOT, "lib/server/operations.ts");
const { config } = ts.readConfigFile(path.join(PACKAGE_ROOT, "tsconfig.json"), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, PACKAGE_ROOT);
const program = ts.createProgram(
  [entry, ...fileNames.filter((name) => /\/lib\/.*\.d\.ts$/.test(name))],
  options,
);
const checker = program.getTypeChecker();

const source = program.getSourceFile(entry);
const exports = source && checker.getSymbolAtLocation(source);
const operations = exports && checker.tryGetMemberInModuleExports("operations", exports);
if (!operations) throw new Error(`${entry} exports no operations.`);

const schemas = checker.getPropertiesOfType(checker.getTypeOfSymbol(operations)).map((operation) => {
  const [call] = checker.getTypeOfSymbol(operation).getCallSignatures();
  const result = call && checker.getAwaitedType(call.getReturnType());
  if (!result) throw new Error(`${operation.name} has no result.`);
  return [operation.name, schemaOfType(checker, result)];
});
fs.writeFileSync(resultSchemasFile(PACKAGE_ROOT), JSON.stringify(Object.fromEntries(schemas)));
