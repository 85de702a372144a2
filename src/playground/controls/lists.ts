// The lists whose entries come from tables.
import { button, byId, make } from "../dom.js";
import { MODEL_EXAMPLES } from "../model-examples.js";
import { NAMED_GRAPHS } from "../named-graphs.js";

export function offerGraphs(): void {
  for (const [value, { label, sides }] of Object.entries(NAMED_GRAPHS))
    byId(sides.includes("rows") ? "lattices" : "families").append(make("option", { value }, label));
}

/** Choosing an example writes it over the model. Back returns to the text before. */
export function offerModels(model: { value: string }, onChange: () => void): void {
  const list = byId("model-examples");
  for (const [title, text] of Object.entries(MODEL_EXAMPLES)) {
    const load = (): void => {
      model.value = text;
      onChange();
    };
    list.append(button(title, load));
  }
}
