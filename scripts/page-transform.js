// An AssemblyScript transform for the playground's kernels. It drops those that only the modules in left-out.js call.
const UNUSED = [
  "applyDoubles",
  "applyWide",
  "rescale",
  "applySparse",
  "markTerms",
  "expandWalks",
  "warm",
  "shareRows",
  "surveyRows",
  "addRows",
  "carryRows",
  "copyStrided",
];

export default class {
  afterCompile(module) {
    for (const name of UNUSED) module.removeExport(name);
  }
}
