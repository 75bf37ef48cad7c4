import { Choice } from "../ui/fields";
import type { Kind } from "./kinds";

type Props = { value: number; onChange: (value: number) => void };

export const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ value: from + i, label: from + i }));

export function SeatsChoice({ told, ...props }: Props & { told: Kind }) {
  return <Choice label={t`Seats`} options={numbers(told.minSeats, told.maxSeats)} {...props} />;
}

/** Where a clock is needed, there is no choice of playing without. */
export function ClockChoice({ needed, ...props }: Props & { needed?: boolean }) {
  const clocks = [
    { value: 0, label: t({ message: "None", context: "clock" }) },
    { value: 20, label: t`20 s` },
    { value: 60, label: t`1 min` },
    { value: 300, label: t`5 min` },
    { value: 86_400, label: t`1 day` },
  ];
  return (
    <Choice
      label={t`Time for a turn`}
      hint={
        needed
          ? t`After that, the turn is played for you.`
          : t`After that, the turn is played for you. Alone with bots, you are never hurried.`
      }
      options={clocks.filter(({ value }) => value > 0 || !needed)}
      {...props}
    />
  );
}
