// Palettes that are proposed from one brand colour.
import { byId, make, refill, tell } from "./dom";
import { storage } from "./drafts";
import type { Draft, Edit } from "./model";
import { ask, briefly, coalesced } from "./server";

interface Proposals {
  hex: string;
  proposals: { name: string; edit: Edit; picture: string }[];
}

/** Gives the function that proposes anew. `source` gives the draft to recolour. */
export function createBrand(source: () => Draft, take: (edit: Edit, name: string) => void): () => Promise<void> {
  const [picker, field] = [byId("brand-picker"), byId("brand")];
  const proposals = (): Promise<Proposals> => ask("/palettes", { draft: source(), color: field.value });
  const complain = (text: string | null): void => {
    tell(byId("brand-complaint"), text);
    field.ariaInvalid = text ? "true" : null;
  };
  const buttonFor = ({ name, picture }: Proposals["proposals"][number], index: number): HTMLElement => {
    // It asks again, since the picture may be older than the last change.
    const onclick = (): void =>
      void proposals().then(
        (all) => take(all.proposals[index]!.edit, name),
        (error) => complain(briefly(error)),
      );
    return make("button", { id: `proposal-${index}`, onclick }, make("img", { src: picture, alt: "" }), name);
  };
  const propose = coalesced(async () => {
    try {
      const answer = field.value.trim() ? await proposals() : undefined;
      if (answer && document.activeElement !== picker) picker.value = answer.hex;
      refill(byId("proposals"), answer?.proposals.map(buttonFor) ?? []);
      complain(answer && !answer.proposals.length ? "This preset's own GLSL draws its colours." : null);
    } catch (error) {
      complain(briefly(error));
    }
  });
  field.value = storage.get("brand") ?? "";
  field.oninput = () => {
    storage.set("brand", field.value);
    void propose();
  };
  picker.oninput = () => {
    field.value = picker.value;
    field.dispatchEvent(new Event("input"));
  };
  return propose;
}
