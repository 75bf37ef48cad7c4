import "./data.css";
import { graphql } from "../../../api/graphql";
import { useAnswer } from "../../../api/server";
import { Page } from "../../../kit/page/Page";
import { ButtonLink } from "../../../kit/ui/Button";
import { WhatStays } from "./WhatStays";

const Retention = graphql(`query Retention { server { retentionDays } }`);

/** The gist of docs/privacy.md. */
export function PrivacyPage() {
  const days = useAnswer(Retention).data?.server.retentionDays;
  return (
    <Page title={t`Privacy`} narrow>
      <h1>{t`Privacy`}</h1>
      <p className="soft">{t`There is no sign-up, tracking or advertising, and this page loads nothing from anywhere else.`}</p>
      <section className="panel stack" aria-labelledby="stored">
        <h2 id="stored">{t`What is stored, and who sees it`}</h2>
        <ul className="data-list">
          <li>{t`Anyone with a table’s link sees its names, moves and messages, and every card once the game is finished. A table in the lobby is open to all.`}</li>
          <li>{t`Anyone with a deck’s link, or at a game with it, sees its cards and pictures.`}</li>
          <li>{t`A room’s members see your name, your results there and when you are in the room.`}</li>
          <li>{t`Only you see your history, your ratings and your list of devices.`}</li>
          <li>{t`Whoever runs this server can read all of it, and the reports that players make.`}</li>
        </ul>
      </section>
      <section className="panel stack" aria-labelledby="how-long">
        <h2 id="how-long">{t`For how long`}</h2>
        {days !== undefined && (
          <p>
            {days === null
              ? t`This server keeps finished games, with their messages.`
              : plural(days, {
                  one: "This server keeps a finished game’s moves and messages for # day, and after that only its result.",
                  other:
                    "This server keeps a finished game’s moves and messages for # days, and after that only its result.",
                })}
          </p>
        )}
        <p>{t`Everything else stays until you delete it. Backups from before that last as long as whoever runs this server keeps them.`}</p>
      </section>
      <section className="panel stack" aria-labelledby="stays">
        <h2 id="stays">{t`What stays if you delete yourself`}</h2>
        <WhatStays />
      </section>
      <div className="row">
        <ButtonLink look="primary" href="/you">{t`Download or delete your data`}</ButtonLink>
      </div>
    </Page>
  );
}
