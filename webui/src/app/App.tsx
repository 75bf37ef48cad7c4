import { Suspense, useEffect, useMemo } from "react";
import { Provider } from "urql";
import { Route, Router, Switch, useLocation } from "wouter";
import { root } from "../api/address";
import { tabClient } from "../api/client";
import { useGuest } from "../api/guest";
import { lazyLoad } from "../api/lazyLoad";
import { giveUp } from "../api/once";
import { DeadEnd } from "../kit/page/DeadEnd";
import { setupPaths } from "../kit/setup/setup";
import { pastDialogs } from "../kit/ui/dialogHistory";
import { Loading } from "../kit/ui/Notice";
import { HomePage } from "../screens/home/HomePage";
import { CrashGuard } from "./CrashGuard";

const GamePage = lazyLoad(async () => (await import("../screens/table/GamePage")).GamePage);
const SetupPage = lazyLoad(async () => (await import("../screens/setup/SetupPage")).SetupPage);
const DecksPage = lazyLoad(async () => (await import("../screens/decks/DecksPage")).DecksPage);
const DeckPage = lazyLoad(async () => (await import("../screens/decks/DeckPage")).DeckPage);
const StatsPage = lazyLoad(async () => (await import("../screens/stats/StatsPage")).StatsPage);
const ReplayPage = lazyLoad(async () => (await import("../screens/replay/ReplayPage")).ReplayPage);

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
