// The browser's features that stylesheets use, as paths in MDN's data.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";

const FUNCTION_KINDS = ["", "color.", "gradient.", "image.", "basic-shape.", "transform-function.", "easing-function."];
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

function paths(node, { declaration, rule }) {
  switch (node.type) {
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return declaration ? [`properties.${declaration.property}.${node.name}`] : [];
    case "Function":
      return FUNCTION_KINDS.map((kind) => `types.${kind}${node.name}`);
    case "Dimension":
      return [`types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "Rule":
    case "NestingSelector":
      return rule ? ["selectors.nesting"] : [];
    default:
      return [];
  }
}

export function styleFeatures(files) {
  const features = [];
  for (const file of files) {
    const tree = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
    walk(tree, function (node) {
      const found = paths(node, this).map((path) => `css.${path}`);
      if (found.length) features.push({ file, line: node.loc.start.line, paths: found });
    });
  }
  return features;
}
