import "./ui/base.css";
import { render } from "preact";
import { useCell } from "./base/cell";
import { typesetEveryText } from "./base/typography";
import { language, speak } from "./base/words";
import { Entrance } from "./lobby/Entrance";
import { pause } from "./net/api";
import { passFor } from "./net/passes";
import { place } from "./net/place";
import { Toasts } from "./ui/Toast";
import { followKeyboard } from "./ui/world";
import { Visit } from "./Visit";

function App() {
  useCell(language);
  const { address, note } = useCell(place);
  const pass = passFor(address);
  return (
    <>
      {pass.token ? (
        <Visit key={pass.token} pass={pass} token={pass.token} />
      ) : (
        <Entrance address={address} note={note} />
      )}
      <Toasts />
    </>
  );
}

function start(): Promise<void> {
  return speak(language.value).then(
    () => render(<App />, document.getElementById("app") as HTMLElement),
    () => pause(1000).then(start),
  );
}

typesetEveryText();
followKeyboard();
void start();
