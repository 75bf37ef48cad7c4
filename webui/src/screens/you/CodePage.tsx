import "./YouPage.css";
import { type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { takeCode } from "../../api/devices";
import { useGuest } from "../../api/guest";
import { useAction } from "../../api/useAction";
import { Page } from "../../kit/page/Page";
import { Button } from "../../kit/ui/Button";
import { CodeField } from "../../kit/ui/CodeField";
import { Notice } from "../../kit/ui/Notice";

/** A link's code waits for a tap: a preview must not use it up, nor a stranger's link switch players unasked. */
function CodeForm({ linked }: { linked: string }) {
  const [, navigate] = useLocation();
  const [code, setCode] = useState(linked);
  const { run, busy, problem } = useAction();

  async function signIn() {
    // A whole link may have been pasted.
    const games = await takeCode(code.slice(code.indexOf("#") + 1));
    const game = games.find(({ status }) => status === "PLAYING") ?? games[0];
    navigate(game ? `/g/${game.id}` : "/you", { replace: true });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(signIn);
  }

  return (
    <form className="code-form panel stack" onSubmit={submit}>
      <CodeField
        label={t`Code`}
        hint={t`From “Use on another device” in the other device’s settings, or your recovery code.`}
        autoFocus={!linked}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Notice tone="danger">{problem}</Notice>
      <Button look="primary" type="submit" aria-busy={busy}>{t`Sign in`}</Button>
    </form>
  );
}

export function CodePage() {
  const linked = useLocationProperty(() => location.hash.slice(1));
  const name = useGuest()?.name;
  return (
    <Page title={t`Sign in with a code`} narrow>
      <h1>{t`Sign in with a code`}</h1>
      <p className="soft">{t`This device becomes the same player, with the same seats, decks and history.`}</p>
      <CodeForm key={linked} linked={linked} />
      <Notice>{name && t`${name} stays on this device too. Settings switches between players.`}</Notice>
    </Page>
  );
}
