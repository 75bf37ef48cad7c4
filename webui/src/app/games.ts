import { eights } from "../games/eights";
import { trumps } from "../games/trumps";

export const games = () => [eights(), trumps()];
