import "./SetupPage.css";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { takeName } from "../../api/client";
import { codeOf, explain } from "../../api/errors";
import type { GameKind } from "../../api/graphql";
import { defaultName, typedName } from "../../api/guest";
import { useServer } from "../../api/server";
import { useHoldUpgrade } from "../../api/upgrade";
import { useAction } from "../../api/useAction";
import { ofKind, useHome } from "../../kit/games";
import { ActionBar } from "../../kit/page/ActionBar";
import { DeadEnd } from "../../kit/page/DeadEnd";
import { Page } from "../../kit/page/Page";
import { HouseRules } from "../../kit/setup/HouseRules";
import { type Kind, useKinds } from "../../kit/setup/kinds";
import { Lasts } from "../../kit/setup/Lasts";
import { playersNamed } from "../../kit/setup/people";
import { propose } from "../../kit/setup/rules";
import { openTable } from "../../kit/setup/seating";
import {
  againstBots,
  newGameOf,
  onlyBots,
  rememberSetup,
  type Setup,
  useChosen,
  useSetup,
} from "../../kit/setup/setup";
import { ClockChoice, numbers, SeatsChoice } from "../../kit/setup/TableChoices";
import { usePreview } from "../../kit/setup/usePreview";
import { Button } from "../../kit/ui/Button";
import { Choice, Switch } from "../../kit/ui/fields";
import { Loading, Notice } from "../../kit/ui/Notice";
import { DeckPicker } from "../decks/DeckPicker";
import { LevelChoice } from "./LevelChoice";
import { NameField } from "./NameField";
import { PassphraseField } from "./PassphraseField";
import { RigPicker } from "./RigPicker";
import { SharerNames } from "./SharerNames";
import { type Company, seatsFor, usePassAndPlay } from "./usePassAndPlay";

type SetupProps = { told: Kind; setup: Setup; change: (change: Partial<Setup>) => void };

function Players({ told, setup, change }: SetupProps) {
  const friends = setup.seats - 1 - setup.bots;
  return (
    <>
      <SeatsChoice
        told={told}
        value={setup.seats}
        onChange={(seats) => change({ seats, bots: onlyBots(setup) ? seats - 1 : Math.min(setup.bots, seats - 2) })}
      />
      <Choice
        label={t`Bots`}
        hint={plural(friends, {
          0: "Just you and the bots.",
          one: "That leaves # seat for friends.",
          other: "That leaves # seats for friends.",
        })}
        options={numbers(0, setup.seats - 1)}
        value={setup.bots}
        onChange={(bots) => change({ bots })}
      />
      <LevelChoice value={setup.level} onChange={(level) => change({ level })} />
      <ClockChoice value={setup.turnSeconds} onChange={(turnSeconds) => change({ turnSeconds })} />
    </>
  );
}

type SharingProps = SetupProps & { company: Company; onChange: (change: Partial<Company>) => void };

function SharingPlayers({
  told: { maxSeats },
  setup,
  change,
  company: { names, bots, friends },
  onChange,
}: SharingProps) {
  const spare = maxSeats - names.length;
  return (
    <>
      <SharerNames names={names} most={maxSeats} onChange={(names) => onChange({ names })} onKeyDown={moveOnAtEnter} />
      {spare > 0 && (
        <Choice label={t`Bots`} options={numbers(0, spare)} value={bots} onChange={(bots) => onChange({ bots })} />
      )}
      {bots > 0 && <LevelChoice value={setup.level} onChange={(level) => change({ level })} />}
      {spare > bots && (
        <Choice
          label={t`Friends on other devices`}
          hint={t`They join by a link. Without them, no clock runs.`}
          options={numbers(0, spare - bots)}
          value={friends}
          onChange={(friends) => onChange({ friends })}
        />
      )}
      {friends > 0 && <ClockChoice value={setup.turnSeconds} onChange={(turnSeconds) => change({ turnSeconds })} />}
    </>
  );
}

/** Enter in a field leads on to the next, since there are rules still to choose. */
function moveOnAtEnter(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  const fields = [...document.querySelectorAll<HTMLElement>("main :is(.input, :checked)")];
  fields[fields.indexOf(event.currentTarget) + 1]?.focus();
}

function SetupForm({ told, setup: chosen, change }: SetupProps) {
  const { kind } = told;
  const { company, ...passing } = usePassAndPlay(told);
  const { presetForCompany } = useHome(kind);
  const proposal = propose(told, company || !onlyBots(chosen) ? presetForCompany : undefined, useChosen(kind));
  const setup = { ...chosen, ...proposal, ...(company && seatsFor(company)) };
  // Whoever comes to share the device has names to type before anything else.
  const [namesFirst] = useState(company !== null);
  // An invitation names its host, and on a phone the players are below the first screen.
  const [nameless] = useState(() => !typedName() && !onlyBots(chosen));
  const [, navigate] = useLocation();
  const linkedDeck = useSearchParams()[0].get("deck");
  const server = useServer();
  const [name, setName] = useState(typedName);
  // Neither is remembered: a table is private and shuffled unless the host says otherwise each time.
  const [listed, setListed] = useState(false);
  const [rig, setRig] = useState<File | null>(null);
  useHoldUpgrade(listed || rig !== null);
  const passphraseField = useRef<HTMLInputElement>(null);
  const { run, busy, problem } = useAction();

  useEffect(() => {
    if (linkedDeck) rememberSetup(kind, { deckId: linkedDeck });
  }, [kind, linkedDeck]);

  const alone = company ? company.friends === 0 : onlyBots(setup);

  // A rig sets the seats and may bring a deck, so it is checked only as the table opens.
  const { refusal, minutes } = usePreview(rig ? null : newGameOf(kind, setup));

  async function open() {
    const deals = rig && { rig: await rig.text(), seats: null };
    const sharers = company ? await playersNamed(company.names) : undefined;
    if (!sharers) await takeName(name.trim() || defaultName());
    const input = { ...newGameOf(kind, setup), listed: listed && !alone, ...deals };
    try {
      navigate(await openTable(input, alone ? againstBots.bots : setup.bots, setup.level, sharers));
    } catch (error) {
      if (codeOf(error) === "FORBIDDEN") passphraseField.current?.focus();
      throw error;
    }
  }

  const nameField = (
    <NameField
      value={name}
      placeholder={defaultName()}
      onChange={setName}
      enterKeyHint="next"
      onKeyDown={moveOnAtEnter}
    />
  );

  const rules = (
    <section className="panel stack" aria-labelledby="setup-rules">
      <div className="setup-head">
        <h2 id="setup-rules">{t`House rules`}</h2>
        <Lasts minutes={minutes} />
      </div>
      <HouseRules told={told} value={setup} onChange={(options) => change({ ...proposal, ...options })} />
    </section>
  );

  return (
    <Page title={t`Set up ${told.title}`}>
      <h1>{t`Set up ${told.title}`}</h1>
      {server?.needsPassphrase && (
        <section className="panel stack setup-passphrase">
          <h2>{t`This server asks for a passphrase`}</h2>
          <PassphraseField
            ref={passphraseField}
            hint={t`You need it to open a table, even against bots. Ask whoever runs the server. Friends who join you do not need it.`}
            enterKeyHint="next"
            onKeyDown={moveOnAtEnter}
          />
        </section>
      )}
      {nameless && !company && <div className="setup-name">{nameField}</div>}
      <div className="setup">
        {!namesFirst && rules}
        <section className="panel stack setup-players" aria-labelledby="setup-players">
          <h2 id="setup-players">{t`Players`}</h2>
          <Switch
            label={t`Pass and play`}
            hint={t`Several of you share this device.`}
            checked={company !== null}
            onChange={passing.toggle}
          />
          {company ? (
            <SharingPlayers told={told} setup={setup} change={change} company={company} onChange={passing.change} />
          ) : (
            <>
              {!nameless && nameField}
              <Players told={told} setup={setup} change={change} />
            </>
          )}
          {server?.lobby && !alone && (
            <Switch
              label={t`List in the lobby`}
              hint={t`Anyone on this server can then join. Otherwise it takes your link.`}
              checked={listed}
              onChange={setListed}
            />
          )}
        </section>
        {namesFirst && rules}
        <div className="panel stack setup-cards">
          {told.needsDeck && (
            <DeckPicker seats={setup.seats} value={setup.deckId} onChange={(deckId) => change({ deckId })} />
          )}
          <RigPicker rig={rig} onChange={setRig} />
        </div>
      </div>
      <ActionBar>
        <Notice tone="danger">{refusal ?? problem}</Notice>
        <Button look="primary" aria-busy={busy} disabled={Boolean(refusal)} onClick={() => run(open)}>
          {alone ? t`Deal the cards` : t`Open the table`}
        </Button>
      </ActionBar>
    </Page>
  );
}

export function SetupPage({ kind }: { kind: GameKind }) {
  const { kinds, error } = useKinds();
  const setup = useSetup(kind);
  if (!kinds || !setup)
    return error ? <DeadEnd title={t`This page did not load`}>{explain(error)}</DeadEnd> : <Loading />;
  return <SetupForm told={ofKind(kinds, kind)} setup={setup} change={(change) => rememberSetup(kind, change)} />;
}
