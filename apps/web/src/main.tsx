import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./browser/address.ts";
import { languageReady } from "./language/index.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/overlays.css";

followLinks();
void languageReady.then(() => render(<App />, document.querySelector("#app")!));
