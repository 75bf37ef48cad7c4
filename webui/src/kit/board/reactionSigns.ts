import type { Reaction } from "../../api/graphql";

export const reactions: Record<Reaction, { sign: string; label: string }> = {
  APPLAUSE: { sign: "👏", label: "Well played" },
  LAUGH: { sign: "😄", label: "Ha ha" },
  WOW: { sign: "😮", label: "Wow" },
  OUCH: { sign: "😖", label: "Ouch" },
  THINKING: { sign: "🤔", label: "Thinking" },
  GOOD_GAME: { sign: "🤝", label: "Good game" },
};
