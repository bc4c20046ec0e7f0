// Writes the browser's types, from the server's schemas.
// With --check it writes nothing, and fails if one of them is out of date.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compile } from "json-schema-to-typescript";

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const DESCRIBE = `
import json
from server.api.app import create_app
from server.api.schema import protocol_schema
print(json.dumps([protocol_schema(), create_app().openapi()]))`;

/** Pydantic titles every field, which would make an alias of each, and leaves out of `required` a constant `type`. */
function tidy(key, value) {
  if (key === "title" && typeof value === "string") return undefined;
  if (key === "$ref") return `#/$defs/${value.split("/").at(-1)}`;
  if (value?.properties?.type?.const) return { ...value, required: [...new Set(["type", ...(value.required ?? [])])] };
  return value;
}

/** What each route answers, by names such as "GET api/games", or "GET ./view" for a route under one campaign. */
function answers(paths) {
  const properties = {};
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { responses }] of Object.entries(operations)) {
      const name = `${method.toUpperCase()} ${path.replace("/api/campaigns/{campaign_id}", "/.").slice(1)}`;
      properties[name] = (responses[200] ?? responses[201]).content?.["application/json"]?.schema ?? {};
    }
  }
  return { type: "object", properties, required: Object.keys(properties) };
}

/** The union of every game's definition of one kind, such as `View`. */
function anyGame($defs, kind) {
  const games = Object.keys($defs).flatMap((name) => name.match(/^(\w+)Command$/)?.[1] ?? []);
  return { anyOf: games.map((game) => ({ $ref: `#/$defs/${game}${kind}` })) };
}

function declarations(namespace, $defs) {
  const properties = Object.fromEntries(Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
  return compile({ type: "object", properties, $defs }, "Definitions", {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: `// Made from the server's schema by \`npm run generate\`.\n\nexport as namespace ${namespace};`,
    style: { printWidth: 120 },
  });
}

const [protocol, openapi] = JSON.parse(
  execFileSync(PYTHON, ["-W", "ignore", "-c", DESCRIBE], { encoding: "utf8" }),
  tidy,
);
const files = {
  "types/wire.d.ts": await declarations("Wire", {
    ...protocol.$defs,
    AnyCommand: anyGame(protocol.$defs, "Command"),
    AnyView: anyGame(protocol.$defs, "View"),
  }),
  "types/http.d.ts": await declarations("Http", { ...openapi.components.schemas, Answers: answers(openapi.paths) }),
};

for (const [name, text] of Object.entries(files)) {
  const path = `server/web/${name}`;
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
}
