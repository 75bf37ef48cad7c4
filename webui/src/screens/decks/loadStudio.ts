import { learn } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";

async function withWords<Code>(code: Promise<Code>) {
  await learn("screens/decks/studio");
  return code;
}

export const Studio = lazyLoad(async () => (await withWords(import("./studio/Studio"))).Studio);
export const StudioPage = lazyLoad(async () => (await withWords(import("./studio/StudioPage"))).StudioPage);
