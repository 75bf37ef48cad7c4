import { use } from "react";
import { Redirect, Route, Switch, useSearchParams } from "wouter";
import { lazyLoad } from "../../api/lazyLoad";
import { Games } from "../../kit/games";
import { setupPath } from "../../kit/setup/setup";
import { JoinPage } from "./JoinPage";
import { NewRoomPage } from "./NewRoomPage";
import { NewTable } from "./NewTable";
import { NewTournament } from "./NewTournament";
import { Projector } from "./Projector";
import { RoomPage } from "./RoomPage";

const SharedDeckPage = lazyLoad(async () => (await import("./deck/SharedDeckPage")).SharedDeckPage);

export function RoomRoutes() {
  const room = useSearchParams()[0].get("room") ?? "";
  return (
    <Switch>
      <Route path="/join" component={JoinPage} />
      <Route path="/new/room" component={NewRoomPage} />
      {use(Games).map(({ kind }) => (
        <Route key={kind} path={setupPath(kind)}>
          {() => <NewTable key={room} id={room} kind={kind} />}
        </Route>
      ))}
      <Route path="/r/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
      <Route path="/r/:id/tournament">{({ id }) => <NewTournament key={id} id={id} />}</Route>
      <Route path="/r/:id/projector">{({ id }) => <Projector key={id} id={id} />}</Route>
      <Route path="/r/:id/deck">{({ id }) => <SharedDeckPage key={id} id={id} />}</Route>
      <Route path="/r/:id/*">{({ id }) => <Redirect replace href={`/r/${id}`} />}</Route>
    </Switch>
  );
}
