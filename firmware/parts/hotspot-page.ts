// The one page of the cup's own network, in German and English. It is ASCII, like all of the cup's code.

const HEAD =
  '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">' +
  '<link rel="icon" href="data:,"><title>Knobelbecher</title><style>' +
  "body{font:18px/1.4 system-ui,sans-serif;background:#1c1512;color:#f4ead8;max-width:24em;margin:auto;padding:1em}" +
  "i{display:block;font-style:normal;font-size:.85em;opacity:.75}" +
  "input,button{font:inherit;box-sizing:border-box;width:100%;margin:.3em 0 1em;padding:.6em;border:0;border-radius:.4em}" +
  "button{background:#e9b44c;color:#1c1512;font-weight:600}.no{color:#ffab91}</style><h1>Knobelbecher</h1>";

export const ASK =
  '<p>In welchem WLAN ist euer Hub?<i lang="en">Which Wi-Fi is your hub on?</i>' +
  '<form method="post" action="/"><label>Name (2,4 GHz)' +
  '<input name="ssid" required maxlength="31" autocapitalize="off" autocorrect="off"></label>' +
  '<label>Passwort<i lang="en">Password</i>' +
  '<input name="password" minlength="8" maxlength="63" autocapitalize="off" autocorrect="off" autocomplete="off"></label>' +
  '<button>Speichern<i lang="en">Save</i></button></form>';

export const TOO_LONG =
  '<p class="no">Der Name hat 1 bis 31 Zeichen, das Passwort keine oder 8 bis 63. Ein Umlaut z&auml;hlt doppelt.' +
  '<i lang="en">The name has 1 to 31 characters, the password none or 8 to 63. An umlaut counts as two.</i>';

export const FULL =
  '<p class="no">Der Speicher des Bechers ist voll. Richte ihn mit dem Kabel neu ein.' +
  '<i lang="en">The storage of the cup is full. Set it up again by cable.</i>';

export const SAVED =
  "<p>Gespeichert. Der Becher startet neu und sucht den Hub. Findet er ihn nicht, stimmt vielleicht das Passwort nicht." +
  '<i lang="en">Saved. The cup restarts and looks for the hub. If it does not find it, the password may be wrong.</i>';

export const page = (body: string) => HEAD + '<body lang="de">' + body;
