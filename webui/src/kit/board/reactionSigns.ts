import type { Reaction } from "../../api/graphql";

export const reactions = (): Record<Reaction, { sign: string; label: string }> => ({
  APPLAUSE: { sign: "👏", label: t`Well played` },
  LAUGH: { sign: "😄", label: t`Ha ha` },
  WOW: { sign: "😮", label: t`Wow` },
  OUCH: { sign: "😖", label: t`Ouch` },
  THINKING: { sign: "🤔", label: t`Thinking` },
  GOOD_GAME: { sign: "🤝", label: t`Good game` },
});
