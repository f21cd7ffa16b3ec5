// The browser's features that scripts use, as paths in MDN's data. TypeScript knows what each name is.

import * as ts from "typescript/ast";
import { API } from "typescript/sync";

const EVENT_SOURCES = ["Element", "HTMLElement", "Document", "Window"];

export function* scriptFeatures(files) {
  using api = new API();
  const { options } = api.parseCommandLine("--target esnext --module preserve --allowJs --checkJs".split(" "));
  const program = api.createProgram(files, options);
  const { checker } = program.getProject();
  const builtIn = (symbol) =>
    symbol?.declarations.map((each) => each.resolve()).find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  function paths(node) {
    if (ts.isRegularExpressionLiteral(node)) return patternPaths(node.text);
    if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
    if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
    if (ts.isStringLiteral(node) && /addEventListener$/.test(node.parent.expression?.getText() ?? "")) {
      return EVENT_SOURCES.map((source) => `api.${source}.${node.text}_event`);
    }
    const declaration = ts.isIdentifier(node) && builtIn(checker.getSymbolAtLocation(node));
    if (!declaration) return [];
    const name = node.text;
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
      return [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`];
    }
    // MDN files a member under the interface that has it, where TypeScript may use a mixin.
    const holder = node.parent.expression;
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
    const owners = [declaration.parent.name?.text, ...lineage(type), holder.getText()];
    return owners.flatMap((each) => {
      const owner = each?.replace(/^Readonly|Constructor$/g, "").replace("IteratorObject", "Iterator");
      const places = ["api", "javascript.builtins", "javascript.builtins.Intl"];
      return [...places.map((place) => `${place}.${owner}.${name}`), `api.${owner}.${name}_static`];
    });
  }

  function lineage(type) {
    const parents = type.isUnionType() || type.isIntersectionType() ? type.getTypes() : (type.getBaseTypes() ?? []);
    return [type.getSymbol()?.name, ...parents.flatMap(lineage)];
  }

  function* walk(node, source) {
    if (node.flags & ts.NodeFlags.Reparsed) return; // a type from a comment
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const found = paths(node);
    if (found.length) yield { file: source.fileName, line, paths: found };
    const children = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children) yield* walk(child, source);
  }

  for (const source of files.map((file) => program.getSourceFile(file))) yield* walk(source, source);
}

function patternPaths(pattern) {
  if (/\(\?<[=!]/.test(pattern)) return ["javascript.regular_expressions.lookbehind_assertion"];
  return /v\w*$/.test(pattern) ? ["javascript.builtins.RegExp.unicodeSets"] : [];
}
