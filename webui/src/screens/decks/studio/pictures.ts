import { useEffect, useState } from "react";
import { send } from "../../../api/client";
import { codeOf, explain } from "../../../api/errors";
import { graphql } from "../../../api/graphql";
import { plain } from "../../../games/trumps/deck/plain";
import { NoPicture, sendPicture } from "../../../games/trumps/deck/sendPicture";
import { cellOf, columnWith, type Draft, setCell } from "./draft";
import type { Editing } from "./useDraft";

/** So that "Red_fox.JPG" is the picture of the Red Fox. */
const bare = (name: string) => plain(name).replace(/[^\p{L}\p{N}]/gu, "");
const bareFile = (name: string) => bare(name.replace(/^.*[/\\]/, "").replace(/\.[a-z0-9]{3,4}$/i, ""));

/** The cards that have a file's name, or else name the file in a cell. */
function rowsFor(draft: Draft, fileName: string) {
  const wanted = bareFile(fileName);
  const rowsWhere = (so: (cells: string[], row: number) => boolean) =>
    wanted ? draft.rows.flatMap((cells, row) => (so(cells, row) ? row : [])) : [];
  const named = rowsWhere((_, row) => bare(cellOf(draft, row, "NAME")) === wanted);
  if (named.length > 0) return named;
  return rowsWhere((cells) => cells.some((cell) => /\.[a-z]{3,4}$/i.test(cell) && bareFile(cell) === wanted));
}

const withPicture = (draft: Draft, rows: number[], id: string) =>
  rows.reduce((changed, row) => setCell(changed, { row, column: columnWith(draft, "PICTURE") }, id), draft);

/** It passes over a row of the wrong length, which is a problem that writing to it would hide. */
export function withPictures(draft: Draft, ids: Map<string, string>) {
  const whole = (row: number) => draft.rows[row]?.length === draft.columns.length;
  return [...ids].reduce((changed, [name, id]) => withPicture(changed, rowsFor(draft, name).filter(whole), id), draft);
}

export const unmatched = (draft: Draft, fileNames: string[]) =>
  fileNames.filter((name) => rowsFor(draft, name).length === 0).map((name) => t`No card is named like ${name}.`);

const KeepPictures = graphql(`mutation KeepPictures($ids: [ID!]!) { keepPictures(ids: $ids) }`);

const rowsPictured = (draft: Draft, so: (id: string) => boolean) =>
  draft.rows.flatMap((_, row) => (so(cellOf(draft, row, "PICTURE")) ? row : []));

/** The server sweeps away pictures that no saved deck has. This puts that off, and finds those for which it is too late. */
async function sweptFrom(draft: Draft) {
  const ids = rowsPictured(draft, (id) => /^[0-9a-f]{32}$/.test(id)).map((row) => cellOf(draft, row, "PICTURE"));
  return ids.length > 0 ? (await send(KeepPictures, { ids: [...new Set(ids)] })).keepPictures : [];
}

/** Sends pictures to the server and puts them on cards. */
export function usePictureUploads({ draft, change }: Editing) {
  const [waiting, setWaiting] = useState(0);
  const [problems, setProblems] = useState<string[]>([]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is for the draft as the studio opens it
  useEffect(() => {
    function takeOff(swept: string[]) {
      const lacking = (of: Draft) => rowsPictured(of, (id) => swept.includes(id));
      const { length } = lacking(draft);
      if (length === 0) return;
      change((now) => withPicture(now, lacking(now), ""));
      setProblems([
        plural(length, {
          one: "The server no longer has the picture of # card. Choose it again.",
          other: "The server no longer has the pictures of # cards. Choose them again.",
        }),
      ]);
    }
    // Without an answer the draft is as good as it was, and the next visit asks again.
    sweptFrom(draft).then(takeOff, () => {});
  }, []);

  async function sendAll(files: File[], place: (now: Draft, file: File) => number[]) {
    setWaiting((count) => count + files.length);
    for (const [i, file] of files.entries()) {
      try {
        const id = await sendPicture(file);
        change((now) => withPicture(now, place(now, file), id), files.length > 1 ? "pictures" : undefined);
      } catch (error) {
        setProblems((old) => [...old, t`${file.name} is left out. ${explain(error)}`]);
        // The rest would fail in the same way.
        if (!(error instanceof NoPicture) && codeOf(error) !== "BAD_INPUT") {
          return setWaiting((count) => count - (files.length - i));
        }
      }
      setWaiting((count) => count - 1);
    }
  }

  function addTo(row: number, file: File) {
    setProblems([]);
    const { length } = draft.rows;
    const name = cellOf(draft, row, "NAME");
    // Cards may come and go while it is on its way.
    const find = (now: Draft) =>
      now.rows.length >= length ? row : now.rows.findIndex((_, at) => cellOf(now, at, "NAME") === name);
    sendAll([file], (now) => [find(now)].filter((at) => at >= 0));
  }

  function addByName(files: File[]) {
    setProblems(
      unmatched(
        draft,
        files.map(({ name }) => name),
      ),
    );
    sendAll(
      files.filter(({ name }) => rowsFor(draft, name).length > 0),
      (now, { name }) => rowsFor(now, name),
    );
  }

  return { addTo, addByName, waiting, problems, dismiss: () => setProblems([]) };
}

export type Uploads = ReturnType<typeof usePictureUploads>;
