import { Redirect, Route, Switch } from "wouter";
import { lazyLoad } from "../../api/lazyLoad";
import { JoinPage } from "./JoinPage";
import { NewRoomPage } from "./NewRoomPage";
import { Projector } from "./Projector";
import { RoomPage } from "./RoomPage";

const SharedDeckPage = lazyLoad(async () => (await import("./deck/SharedDeckPage")).SharedDeckPage);

export function RoomRoutes() {
  return (
    <Switch>
      <Route path="/join" component={JoinPage} />
      <Route path="/new/room" component={NewRoomPage} />
      <Route path="/r/:id">{({ id }) => <RoomPage key={id} id={id} />}</Route>
      <Route path="/r/:id/projector">{({ id }) => <Projector key={id} id={id} />}</Route>
      <Route path="/r/:id/deck">{({ id }) => <SharedDeckPage key={id} id={id} />}</Route>
      <Route path="/r/:id/*">{({ id }) => <Redirect replace href={`/r/${id}`} />}</Route>
    </Switch>
  );
}
