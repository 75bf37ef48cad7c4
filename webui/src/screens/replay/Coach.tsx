import { use } from "react";
import { type CombinedError, useQuery } from "urql";
import { sentence } from "../../api/errors";
import { ofKind } from "../../kit/games";
import {
  type Remark,
  type Replay,
  type ReplayPart,
  ReplayParts,
  type ReplaySource,
  ReviewQuery,
  type StepPage,
} from "../../kit/replay/replay";
import { Failure } from "../../kit/ui/Failure";
import { Field } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";

/** remarks is undefined while the coach thinks, or if it failed. */
type Review = { remarks?: Remark[]; error?: CombinedError; retry: () => void };

export function useReview(source: ReplaySource, seat: number): Review {
  const [{ data, error, fetching }, retry] = useQuery({ query: ReviewQuery, variables: { ...source, seat } });
  return fetching ? { retry } : { remarks: error ? undefined : data?.replay.review, error, retry };
}

export const remarkText = ({ moveName }: ReplayPart, { played, better }: Remark, page?: StepPage) =>
  sentence(t`${{ better: moveName(better.move, page) }} was better than ${{ played: moveName(played, page) }}`);

type Props = {
  replay: Replay;
  seat: number;
  review: Review;
  page?: StepPage;
  version: number;
  onSeat: (seat: number) => void;
  onGo: (version: number) => void;
};

export function Coach({ replay, seat, review: { remarks, error, retry }, page, version, onSeat, onGo }: Props) {
  const part = ofKind(use(ReplayParts), replay.kind);
  return (
    <section className="panel stack" aria-label={t`Coach`}>
      <h2>{t`Coach`}</h2>
      <Field as="select" label={t`Whose moves`} value={seat} onChange={(event) => onSeat(Number(event.target.value))}>
        {[...replay.players.entries()].map(([index, name]) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </Field>
      <Failure error={error} onRetry={retry} />
      {!remarks && !error && <Loading>{t`Going over the game…`}</Loading>}
      <Notice tone="good">{remarks?.length === 0 && t`The coach finds no clearly better move.`}</Notice>
      {remarks && remarks.length > 0 && (
        <ol className="remarks plain-list">
          {remarks.map((remark) => (
            <li key={remark.version}>
              <button type="button" aria-current={remark.version === version} onClick={() => onGo(remark.version)}>
                <b>{t`Move ${remark.version + 1}.`}</b> {remarkText(part, remark, page)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <small className="soft">{t`The hard bot judges each move, knowing only what the player knew.`}</small>
    </section>
  );
}
