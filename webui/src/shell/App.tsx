import { type ComponentType, lazy, Suspense, useEffect, useMemo } from "react";
import { Provider } from "urql";
import { Route, Router, Switch, useLocation } from "wouter";
import { root } from "../api/address";
import { tabClient } from "../api/client";
import { useGuest } from "../api/guest";
import { giveUp } from "../api/once";
import { inTime } from "../api/patience";
import { HomePage } from "../home/HomePage";
import { setupPaths } from "../setup/setup";
import { pastDialogs } from "../ui/dialogHistory";
import { Loading } from "../ui/Notice";
import { CrashGuard } from "./CrashGuard";
import { DeadEnd } from "./DeadEnd";

const screen = <Props,>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await inTime(load()) }));

const GamePage = screen(async () => (await import("../game/GamePage")).GamePage);
const SetupPage = screen(async () => (await import("../setup/SetupPage")).SetupPage);
const DecksPage = screen(async () => (await import("../decks/DecksPage")).DecksPage);
const DeckPage = screen(async () => (await import("../decks/DeckPage")).DeckPage);
const StatsPage = screen(async () => (await import("../stats/StatsPage")).StatsPage);
const ReplayPage = screen(async () => (await import("../replay/ReplayPage")).ReplayPage);

function Routes() {
  const [location] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: what a player meant to do ends with the screen
  useEffect(() => giveUp(), [location]);
  return (
    <CrashGuard location={location}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path={setupPaths.CRAZY_EIGHTS}>{() => <SetupPage kind="CRAZY_EIGHTS" />}</Route>
          <Route path={setupPaths.TOP_TRUMPS}>{() => <SetupPage kind="TOP_TRUMPS" />}</Route>
          <Route path="/g/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
          <Route path="/g/:id/replay">{({ id }) => <ReplayPage key={id} gameId={id} />}</Route>
          <Route path="/replay">{() => <ReplayPage />}</Route>
          <Route path="/stats">{() => <StatsPage />}</Route>
          <Route path="/decks">{() => <DecksPage />}</Route>
          <Route path="/d/:id">{({ id }) => <DeckPage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd title="There is no such page">Check that the whole link was copied.</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
    </CrashGuard>
  );
}

export function App() {
  const token = useGuest()?.token;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new client asks everything again, for the new guest
  const client = useMemo(() => tabClient(), [token]);
  return (
    <Provider value={client}>
      <Router base={root.pathname.slice(0, -1)} aroundNav={pastDialogs}>
        <Routes />
      </Router>
    </Provider>
  );
}
