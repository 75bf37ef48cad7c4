import { ask } from "../../api/client";
import { graphql } from "../../api/graphql";

const InRoom = graphql(`query InRoom($id: ID!) { room(id: $id) { id } }`);

/** Asking also replaces a guest whom the server does not know, which a socket could not. */
export const isInRoom = async (id: string) => (await ask(InRoom, { id })).room !== null;
