import type { Messages } from "@lingui/core";
import { learn } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";

async function withWords<Code>(code: Promise<Code>) {
  await learn(import.meta.glob<Messages>("./studio/locales/*.po", { import: "messages" }));
  return code;
}

export const Studio = lazyLoad(async () => (await withWords(import("./studio/Studio"))).Studio);
export const StudioPage = lazyLoad(async () => (await withWords(import("./studio/StudioPage"))).StudioPage);
