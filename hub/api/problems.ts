import { Refused } from "../../shared/words/refused.ts";
import { LIMITS } from "./limits.ts";

/** What the hub refuses for reasons other than the rules of the game, with the HTTP status. */
const PROBLEMS = {
  notIn: {
    de: "Dieses Gerät ist nicht hereingelassen. Scanne den Code am Tisch, oder frag den Spielleiter.",
    en: "This device has not been let in. Scan the table's code, or ask the host. A program sends a key as Knobel-Key.",
    status: 401,
  },
  oldInvitation: {
    de: "Dieser Code gilt nicht mehr. Scanne den, den der Tisch jetzt zeigt.",
    en: "That code has run out. Scan the one that the table shows now.",
    status: 403,
  },
  noCookie: {
    de: "Dieser Browser nimmt keine Cookies an. Erlaube sie für diese Adresse, und lade die Seite neu.",
    en: "This browser takes no cookies. Allow them for this address, and reload the page.",
    status: 400,
  },
  doorCrowded: {
    de: "Zu viele Geräte wollen auf einmal herein.",
    en: "Too many devices want to come in at once.",
    status: 429,
  },
  unknownDevice: { de: "Dieses Gerät ist nicht mehr da.", en: "That device is no longer there.", status: 404 },
  staleProof: {
    de: "Die Anfrage war veraltet oder verändert. Versuch es noch einmal.",
    en: "The request was out of date, or had been changed. Try again.",
    status: 401,
  },
  secretInClear: {
    de: "Das Kennwort gilt so nur auf dem Laptop mit Knobelbecher oder über HTTPS, denn im WLAN kann jeder mitlesen.",
    en: "Knobel-Host counts only on the laptop itself or over HTTPS, since anyone on the Wi-Fi can read it.",
    status: 403,
  },
  hasHistory: {
    de: "Wer in den Büchern steht, wird nicht gelöscht. Er kann zu den Ehemaligen wechseln.",
    en: "Someone who is in the books is not deleted. They can retire.",
    status: 409,
  },
  ownFinesUsedUp: {
    de: `Ein Handy meldet an einem Abend höchstens ${LIMITS.finesPerPhone} Strafen. Der Spielleiter kann weitere eintragen.`,
    en: `A phone reports at most ${LIMITS.finesPerPhone} fines in an evening. The host can enter more.`,
    status: 429,
  },
  noSuchPicture: { de: "Dieses Bild gibt es nicht mehr.", en: "That picture is gone.", status: 404 },
  hostOnly: { de: "Das darf nur der Spielleiter.", en: "Only the host may do that.", status: 401 },
  wrongSecret: {
    de: "Das ist nicht das Kennwort des Spielleiters.",
    en: "That is not the host's secret.",
    status: 401,
  },
  tooManyGuesses: {
    de: "Zu viele falsche Kennwörter. Bitte kurz warten.",
    en: "Too many wrong secrets. Please wait a moment.",
    status: 429,
  },
  tooManyRequests: { de: "Zu viele Anfragen auf einmal.", en: "Too many requests at once.", status: 429 },
  tooLarge: {
    de: `Eine Anfrage darf höchstens ${LIMITS.requestBytes / 1024} kB groß sein.`,
    en: `A request may be at most ${LIMITS.requestBytes / 1024} kB.`,
    status: 413,
  },
  notFound: { de: "Diese Adresse gibt es nicht.", en: "There is nothing at this address.", status: 404 },
  noPhone: { de: "Dieses Handy hat sich nicht ausgewiesen.", en: "This phone has not sent its token.", status: 401 },
  notYourSeat: { de: "Das ist nicht dein Platz.", en: "That is not your seat.", status: 403 },
  nameClaimed: {
    de: "Diesen Namen hat schon ein anderes Handy. Der Spielleiter ist gefragt.",
    en: "Another phone has that name. The host has been asked.",
    status: 409,
  },
  tooManyNames: {
    de: `Ein Handy nimmt an einem Abend höchstens ${LIMITS.namesPerPhone} Namen. Der Spielleiter kann weitere eintragen.`,
    en: `A phone takes at most ${LIMITS.namesPerPhone} names in an evening. The host can enter more.`,
    status: 429,
  },
  phoneSeated: { de: "Dieses Handy gehört schon zu einem Platz.", en: "This phone has a seat already.", status: 409 },
  noEvening: { de: "Es läuft kein Abend.", en: "No evening is open.", status: 409 },
  unknownEvening: { de: "Diesen Abend gibt es nicht.", en: "There is no such evening.", status: 404 },
  eveningOpen: { de: "Der Abend läuft schon.", en: "The evening has begun already.", status: 409 },
  notDamaged: { de: "Das Journal ist in Ordnung.", en: "The journal is not damaged.", status: 409 },
  noTable: { de: "Diesen Tisch gibt es nicht.", en: "There is no such table.", status: 404 },
  tooManyTables: { de: `Höchstens ${LIMITS.tables} Tische.`, en: `At most ${LIMITS.tables} tables.`, status: 409 },
  tooFewPlayers: { de: "Zum Schocken braucht es mindestens zwei.", en: "It takes at least two to play.", status: 409 },
  tableFull: {
    de: `An einen Tisch passen ${LIMITS.playersAtTable} Leute.`,
    en: `A table seats ${LIMITS.playersAtTable}.`,
    status: 409,
  },
  unknownPlayer: { de: "Hier heißt niemand so.", en: "Nobody here has that name.", status: 404 },
  unknownCup: {
    de: "Diesen Becher kennt Knobelbecher nicht.",
    en: "No such cup is paired with this laptop.",
    status: 404,
  },
  cupElsewhere: { de: "Dieser Becher steht an einem anderen Tisch.", en: "That cup is at another table.", status: 409 },
  wrongDice: {
    de: "Der Becher meldet andere Würfel, als fallen mussten.",
    en: "The cup's dice do not match its ticket.",
    status: 409,
  },
  notLeather: {
    de: "Nur die Würfel eines Lederbechers werden getippt.",
    en: "Only a leather cup's dice are typed in.",
    status: 409,
  },
  leatherTable: {
    de: "An diesem Tisch wird gerade mit Leder gespielt.",
    en: "This table is playing with leather just now.",
    status: 409,
  },
  refereedTable: {
    de: "An diesem Tisch sieht Knobelbecher die Würfel selbst.",
    en: "At this table Knobelbecher sees the dice itself.",
    status: 409,
  },
  notPicture: {
    de: `Das ist kein PNG-Bild von höchstens ${LIMITS.pictureSide} Punkten Kantenlänge.`,
    en: `That is not a PNG picture of at most ${LIMITS.pictureSide} pixels a side.`,
    status: 400,
  },
  badSound: {
    de: `Ein Ton dauert höchstens ${LIMITS.soundSeconds} Sekunden und ist nicht leer.`,
    en: `A sound lasts at most ${LIMITS.soundSeconds} seconds, and is not empty.`,
    status: 400,
  },
  tooManySounds: {
    de: `Höchstens ${LIMITS.ownSounds} eigene Töne.`,
    en: `At most ${LIMITS.ownSounds} sounds of your own.`,
    status: 409,
  },
  needsFaces: { de: "Bitte eintippen, was unter dem Becher liegt.", en: "Type in what is under the cup.", status: 409 },
  nothingToUndo: { de: "Weiter geht es nicht zurück.", en: "There is nothing more to undo.", status: 409 },
  undoOvertaken: {
    de: "Inzwischen ist am Tisch etwas geschehen.",
    en: "Something has happened at the table since.",
    status: 409,
  },
  nothingToRedo: { de: "Inzwischen wurde weitergespielt.", en: "Play has gone on since.", status: 409 },
  playedOnIt: {
    de: "Mit diesen Würfeln wäre anders weitergespielt worden. Nimm erst die Würfe danach zurück.",
    en: "With these dice, play would have gone on differently. First undo the throws that followed.",
    status: 409,
  },
  askHost: {
    de: "Auf diesem Platz steht ein Becher. Der Spielleiter ist gefragt.",
    en: "That seat has a cup. The host has been asked.",
    status: 409,
  },
  nothingLeftToPlay: {
    de: "Es ist nichts mehr zu spielen. Häng erst einen Durchgang an.",
    en: "There is nothing left to play. Add a stage first.",
    status: 409,
  },
  stageDrawn: {
    de: "Was ausgelost ist, wird gespielt: Das lässt sich nicht mehr ändern.",
    en: "What has been drawn is played, so that can no longer be changed.",
    status: 409,
  },
  tooLateToTakeBack: { de: "Zu spät: Es wurde schon weitergespielt.", en: "Too late: play has gone on.", status: 409 },
  rosterFull: {
    de: `Die Mitgliederliste fasst ${LIMITS.members} Namen.`,
    en: `The roster holds ${LIMITS.members} names.`,
    status: 409,
  },
  titleTaken: { de: "Diesen Titel trägt schon jemand.", en: "Someone bears that title already.", status: 409 },
  noTournament: { de: "Hier läuft kein Turnier.", en: "There is no such tournament.", status: 404 },
  tooManyEntrants: {
    de: `Höchstens ${LIMITS.entrants} Teilnehmer.`,
    en: `At most ${LIMITS.entrants} entrants.`,
    status: 409,
  },
  nothingToDraw: {
    de: "Ausgelost wird, wenn alle Tische fertig sind.",
    en: "There is nothing to draw until all tables have finished.",
    status: 409,
  },
  noSuchStrike: {
    de: "Diesen Strich gibt es an dem Tisch nicht.",
    en: "There is no such Strich at that table.",
    status: 409,
  },
  tableLeft: {
    de: "Dieser Tisch ist abgeschlossen. Einen falschen Strich berichtigt die Turnierleitung.",
    en: "This table is over. The organiser can correct a wrong Strich.",
    status: 409,
  },
  botSeat: {
    de: "Ein Mensch wird kein Bot, und ein Bot kein Mensch. Wer weg ist, kann sich vertreten lassen.",
    en: "A person cannot become a bot, nor a bot a person. A bot can stand in for someone who is away.",
    status: 409,
  },
  noWidow: { de: "Am Tisch sitzt keine Witwe Scholz.", en: "There is no Witwe Scholz at the table.", status: 409 },
  widowOnly: { de: "Die Perücke gehört der Witwe Scholz.", en: "The wig is Witwe Scholz's.", status: 403 },
  wigOn: { de: "Die Perücke sitzt schon.", en: "The wig is on already.", status: 409 },
  wigOff: { de: "Die Perücke ist nicht auf.", en: "The wig is not on.", status: 409 },
  songLasts: {
    de: "Gesungen wird bis zum Ende des Spiels.",
    en: "A Sangesrunde lasts until the game ends.",
    status: 409,
  },
  noOffence: { de: "Das ist gerade nicht verboten.", en: "That is not an offence just now.", status: 409 },
  unknownFine: { de: "Diese Strafe steht nicht offen.", en: "No such fine stands.", status: 404 },
  tooManyFines: {
    de: `Mehr als ${LIMITS.finesAtTable} Strafen gehen nicht.`,
    en: `At most ${LIMITS.finesAtTable} fines.`,
    status: 409,
  },
  noClock: {
    de: "Knobelbecher kennt das heutige Datum nicht. Öffne eine Seite als Spielleiter, oder gib den Tag an.",
    en: "Knobelbecher does not know today's date. Open a page as the host, or give the day.",
    status: 409,
  },
  restoring: {
    de: "Gerade wird eine Sicherung zurückgespielt oder übernommen. Versuch es danach noch einmal.",
    en: "A backup is being restored or taken in. Try again when that is done.",
    status: 503,
  },
  demoRuns: {
    de: "Gerade läuft die Vorführung, und nicht euer Club. Beende sie erst.",
    en: "The demonstration is running, and not your club. End it first.",
    status: 409,
  },
  fileForgotten: {
    de: "Die Datei liegt nicht mehr bereit. Wähl sie noch einmal.",
    en: "The file is no longer at hand. Choose it again.",
    status: 409,
  },
  noMerge: {
    de: "Es gibt keine Übernahme, die sich zurücknehmen ließe.",
    en: "There is no merge that could be taken back.",
    status: 409,
  },
  closeFirst: { de: "Schließ erst den Abend ab.", en: "Close the evening first.", status: 409 },
  unknownImport: { de: "Diesen Import gibt es nicht.", en: "There is no such import.", status: 404 },
  emptySeason: {
    status: 404,
    de: "In dieser Saison ist noch kein Abend zu Ende gegangen.",
    en: "No evening of this season has been closed yet.",
  },
  noPaper: {
    status: 404,
    de: "Aus dieser Saison gibt es keine Zeitung.",
    en: "There is no newspaper of this season.",
  },
  notClosed: {
    de: "Die Zeitung erscheint, wenn der Abend abgeschlossen ist.",
    en: "The newspaper comes out when the evening is closed.",
    status: 409,
  },
  noAmount: { de: "Der Betrag fehlt.", en: "The amount is missing.", status: 400 },
  negative: { de: "Dieser Betrag darf nicht negativ sein.", en: "That amount may not be negative.", status: 400 },
  noMembers: {
    de: "In der Liste steht kein Mitglied, nur Gäste.",
    en: "The roster has no members, only guests.",
    status: 400,
  },
  noRoundDue: { de: "So viele Runden stehen nicht offen.", en: "That many rounds are not owed.", status: 400 },
  unknownEntry: { de: "Diesen Eintrag gibt es nicht.", en: "There is no such entry.", status: 404 },
  struckWhole: {
    de: "Das Ganze ist storniert, nicht nur dieser Teil. Heb das Storno des Ganzen auf.",
    en: "The whole is struck out, and not only this part. Let the whole count again.",
    status: 400,
  },
  badIban: {
    de: "Das ist keine IBAN eines SEPA-Kontos. Vermutlich ist ein Zeichen vertippt.",
    en: "That is not the IBAN of a SEPA account. Most likely a character is mistyped.",
    status: 400,
  },
  badBic: {
    de: "Eine BIC hat 8 oder 11 Zeichen. Außerhalb des Europäischen Wirtschaftsraums ist sie nötig.",
    en: "A BIC has 8 or 11 characters. It is needed outside the European Economic Area.",
    status: 400,
  },
  badHolder: {
    de: `Der Kontoinhaber braucht 1 bis ${LIMITS.accountHolder} Zeichen.`,
    en: `The account's holder takes 1 to ${LIMITS.accountHolder} characters.`,
    status: 400,
  },
  notJanuary: { de: "Ein Jahresbeitrag beginnt im Januar.", en: "Yearly dues begin with a January.", status: 400 },
  badTerm: {
    de: "Der Eintritt muss vor dem Ausscheiden liegen, und nach einer früheren Mitgliedschaft.",
    en: "Joining must come before retiring, and after an earlier time as a member.",
    status: 400,
  },
  neverMember: { de: "Diese Person war nie Mitglied.", en: "That person has never been a member.", status: 409 },
  notByHand: {
    de: "Dieser Abend wurde nicht von Hand nachgetragen.",
    en: "That evening was not entered by hand.",
    status: 404,
  },
  notInCatalogue: {
    de: "Diese Strafe steht nicht im Katalog, oder sie wird nicht von Hand gezählt.",
    en: "The catalogue has no such fine, or it is not counted by hand.",
    status: 404,
  },
  notPhoto: {
    de: `Das ist kein JPEG-Bild von höchstens ${LIMITS.photoSide} Punkten Kantenlänge und ${LIMITS.photoBytes / 1000} kB.`,
    en: `That is not a JPEG picture of at most ${LIMITS.photoSide} pixels a side and ${LIMITS.photoBytes / 1000} kB.`,
    status: 400,
  },
  noTransfer: {
    de: "Es ist nichts zu überweisen, oder der Club hat kein Konto eingetragen.",
    en: "There is nothing to transfer, or the club has entered no account.",
    status: 409,
  },
  noNetwork: { de: "In diesem Netz ist der Laptop nicht.", en: "The laptop is not on that network.", status: 409 },
  nameEmpty: { de: "Die Strafe braucht einen Namen.", en: "The fine needs a name.", status: 400 },
  nameTaken: { de: "So heißt schon eine andere Strafe.", en: "Another fine has that name.", status: 409 },
  catalogueFull: {
    de: `Der Katalog fasst ${LIMITS.ownFines} Strafen.`,
    en: `The catalogue holds ${LIMITS.ownFines} fines.`,
    status: 409,
  },
  noReplay: { de: "Der Videobeweis ist schon vorbei.", en: "The replay is over.", status: 409 },
  stillOpen: {
    de: "Die Würfel lassen sich erst prüfen, wenn der Abend beendet ist.",
    en: "The dice can be checked once the evening is closed.",
    status: 409,
  },
  noRound: { de: "Diese Wurfrunde ist nicht zu Ende gespielt.", en: "No such round has been played out.", status: 404 },
  badCupLink: {
    de: "Dieser Link öffnet keinen Becher. Lass dir vom Spielleiter einen neuen geben.",
    en: "This link opens no cup. Ask the host for a new one.",
    status: 403,
  },
  cupBusy: { de: "Langsam: Der Becher kommt nicht mit.", en: "Slow down: the cup cannot keep up.", status: 429 },
  stalled: {
    de: "Die Übertragung ist stehen geblieben, und nichts wurde verändert. Geh näher ans WLAN, und versuch es noch einmal.",
    en: "The upload has stalled, and nothing was changed. Move closer to the Wi-Fi, and try again.",
    status: 408,
  },
  pairHere: {
    de: "Becher werden nur am Laptop mit Knobelbecher gekoppelt, damit ihr Schlüssel nie durchs Netz geht.",
    en: "Cups are paired on the laptop itself only, so that their key never crosses the network.",
    status: 403,
  },
  cupAway: {
    de: "Dieser Becher ist nicht verbunden. Drück die Taste unter einem Würfel, um ihn zu wecken.",
    en: "That cup is not connected. Press one of its hold buttons to wake it.",
    status: 409,
  },
} as const;

export type Problem = keyof typeof PROBLEMS;

export function refuse(problem: Problem): Refused {
  const { status, ...texts } = PROBLEMS[problem];
  return new Refused(texts, problem, status);
}
