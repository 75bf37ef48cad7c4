import { i18n } from "@lingui/core";
import { FolderOpen } from "lucide-react";
import { use, useMemo, useState } from "react";
import { useQuery } from "urql";
import { explain } from "../../api/errors";
import { useAction } from "../../api/useAction";
import { Page } from "../../kit/page/Page";
import { readRecord, textOf } from "../../kit/record/record";
import { ReplayParts, ReplayQuery, worthRetrying } from "../../kit/replay/replay";
import { Failure } from "../../kit/ui/Failure";
import { FileButton } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";
import { ReplayView } from "./ReplayView";
import { ShuffleCheck } from "./ShuffleCheck";

function Opened({ record }: { record: string }) {
  const source = useMemo(() => ({ record }), [record]);
  const [{ data, error, fetching }, retry] = useQuery({ query: ReplayQuery, variables: source });
  const course = useMemo(() => ({ refusal: explain(error) }), [error]);
  if (data) return <ReplayView key={i18n.locale} source={source} replay={data.replay} mySeat={0} />;
  if (fetching || !error) return <Loading />;
  return (
    <>
      <h1>{t`This record cannot be replayed`}</h1>
      {worthRetrying(error) ? (
        <Failure error={error} onRetry={retry} />
      ) : (
        <>
          <Notice tone="danger">{course.refusal}</Notice>
          <ShuffleCheck record={record} course={course} />
        </>
      )}
    </>
  );
}

/** The replay of a record file. The page's entry in the history holds the file, for Back and a reload. */
export function FileReplay() {
  const [record, setRecord] = useState<string | undefined>(history.state?.record);
  const dealings = use(ReplayParts).map((part) => part.dealing);
  const { run, busy, problem } = useAction();

  function keep(text?: string) {
    history.replaceState({ record: text }, "", location.pathname);
    setRecord(text);
  }

  const open = (file: File) =>
    run(async () => {
      keep(undefined);
      const text = await textOf(file);
      readRecord(text, dealings);
      keep(text);
    });

  return (
    <Page title={t`Open a record`} narrow={!record}>
      {record ? (
        <Opened key={record} record={record} />
      ) : (
        <div className="stack">
          <h1>{t`Open a record`}</h1>
          <p className="soft">
            {t`A record is one game in a file, downloaded from a replay.`}{" "}
            {t`Open it to step through the game with every hand showing, hear from the coach and check the shuffle.`}{" "}
            {t`The server reads it and does not keep it.`}
          </p>
        </div>
      )}
      <div>
        <FileButton onFile={open}>
          <FolderOpen /> {record ? t`Open another record` : t`Choose a record`}
        </FileButton>
      </div>
      <Notice tone="danger">{problem}</Notice>
      {busy && <Loading />}
    </Page>
  );
}
