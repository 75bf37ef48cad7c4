import { withWords } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";

const folder = "screens/decks/studio";

export const Studio = lazyLoad(async () => (await withWords(folder, import("./studio/Studio"))).Studio);
export const StudioPage = lazyLoad(async () => (await withWords(folder, import("./studio/StudioPage"))).StudioPage);
