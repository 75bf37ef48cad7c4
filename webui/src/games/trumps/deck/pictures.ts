import { root } from "../../../api/address";

export const pictureUrl = (id: string) => new URL(`pictures/${encodeURIComponent(id)}`, root).href;
