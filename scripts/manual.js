// A TypeDoc plugin, for the few things that typedoc.json cannot say.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Converter,
  PageEvent,
  ParameterReflection,
  ParameterType,
  ReflectionFlag,
  ReflectionKind,
  RendererEvent,
} from "typedoc";

export function load(app) {
  app.options.addDeclaration({
    name: "documentGroups",
    help: 'The pages of each group, in order. "*" stands for all others, and the group "none" has no heading.',
    type: ParameterType.Mixed,
  });

  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.getChildrenByKind(ReflectionKind.Module))
      entry.name = entry.name === "index" ? project.name : `${project.name}/${entry.name}`;
    arrange(project, app.options.getValue("documentGroups"));
    for (const page of project.documents) page.content = withoutFolders(page.content, project);
    project.readme = withoutFolders(project.readme, project);
    for (const signature of project.getReflectionsByKind(ReflectionKind.CallSignature)) spread(signature, project);
  });

  // By now each page has its address, from its file's name. Its title is its first heading.
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => {
    for (const page of project.documents)
      page.name = /^# (.*)/m.exec(page.content.map(({ text }) => text).join(""))?.[1] ?? page.name;
  });

  app.renderer.on(PageEvent.END, (page) => {
    // The site is one folder above the manual. A relative link to it works under any base path.
    const site = "../".repeat(page.url.split("/").length);
    page.contents = page.contents.replaceAll('href="{site}/', `href="${site}`).replace(/<a href="">(.*?)<\/a>/g, "$1");
  });

  app.renderer.on(
    RendererEvent.END,
    ({ outputDirectory }) => searchForAllWords(join(outputDirectory, "assets/main.js")),
    -1,
  );
}

/** Groups and orders the pages. Front matter could do that, but it would show on GitHub. */
function arrange(project, groups) {
  const places = Object.entries(groups).flatMap(([group, files]) => files.map((file) => ({ group, file })));
  const ranks = new Map();
  for (const page of project.documents) {
    page.name = page.name.replace(/^docs\//, "");
    const place = places.find(({ file }) => file === page.name) ?? places.find(({ file }) => file === "*");
    ranks.set(page, places.indexOf(place));
    page.frontmatter.group = place.group;
  }
  project.childrenIncludingDocuments.sort((a, b) => (ranks.get(a) ?? -1) - (ranks.get(b) ?? -1));
}

/** A static host lists no folder. So a link to one loses its target here, and the finished page keeps only its text. */
function withoutFolders(parts, project) {
  return parts.map((part) => {
    const path = part.kind === "relative-link" && project.files.resolvePath(part.target);
    if (!path || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return part;
    // Otherwise TypeDoc tries to copy the folder.
    project.files.registerReflection(path, project);
    return { kind: "text", text: "" };
  });
}

/** Shows `(...args: [problem: Problem, options?: Options])` as `(problem: Problem, options?: Options)`. */
function spread(signature, project) {
  const [rest] = signature.parameters ?? [];
  if (!rest?.flags.isRest || rest.type.type !== "tuple") return;
  signature.parameters = rest.type.elements.map(({ name, element, isOptional }) => {
    const parameter = new ParameterReflection(name, ReflectionKind.Parameter, signature);
    parameter.type = element;
    // TypeDoc misses that a parameter with a default is optional. Only the options of a question have one.
    parameter.setFlag(ReflectionFlag.Optional, isOptional || name === "options");
    project.registerReflection(parameter, undefined, undefined);
    return parameter;
  });
}

/**
 * TypeDoc's search finds the pages with any word of the query, so the short words of a phrase drown the rest. It has no
 * option for that, so its term `*word*` becomes Lunr's required term `+*word*`. Lunr's operators in a word are escaped,
 * and dashes part words, so that "grid:8x8", "--mod" and "fault-free" are found too.
 */
function searchForAllWords(script) {
  const [text, term] = [readFileSync(script, "utf8"), /`\*\$\{(\w+)\}\*`/];
  if (!term.test(text)) throw new Error(`TypeDoc's search has changed: ${script} has no ${term}`);
  const required = (_, word) =>
    String.raw`"+*"+${word}.replace(/^-+/,"").replace(/[:^~+]/g,"\\$&").replace(/-+/g,"* +*")+"*"`;
  writeFileSync(script, text.replace(term, required));
}
