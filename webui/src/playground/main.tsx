import "graphiql/style.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createRoot } from "react-dom/client";
import { apiUrl } from "../api/address";

const fetcher = createGraphiQLFetcher({ url: apiUrl });
createRoot(document.getElementById("app") as HTMLElement).render(<GraphiQL fetcher={fetcher} />);
