/** Each is far above a real evening. Past one, the request is refused with its reason. */
export const LIMITS = {
  playersAtTable: 24,
  tables: 200,
  /** In a tournament. A final table seats all who are tied, however many. */
  entrants: 120,
  /** Members and guests in the roster. */
  members: 500,
  /** In the club's catalogue. */
  ownFines: 60,
  /** The letters of a bank account's holder. */
  accountHolder: 70,
  /** Those that stand. */
  finesAtTable: 500,
  /** In one evening: the fines that a phone has reported and the host has not waived, and the names that it has taken. */
  finesPerPhone: 30,
  namesPerPhone: 4,
  /** Two reports of the same within this many milliseconds are of one slip. */
  oneSlipMs: 20_000,
  /** Phones that ask for a name which is held. */
  phonesAsking: 24,
  /** Devices that show a code at once. */
  visitors: 100,
  visitorsPerAddress: 4,
  /** After that an address troubles the host no more, until the hub restarts. */
  timesTurnedAway: 3,
  /** Devices that one invitation lets in from one address. */
  invitedPerAddress: 30,
  /** Past it, the oldest that is not the host's must scan the code again. */
  devices: 1000,
  /** How many journal entries back an undo reaches: some twenty rounds of six players. Stored undos rely on it. */
  undoSteps: 700,
  /** Of any text in a request. */
  textLength: 1000,
  requestBytes: 64 * 1024,
  /** A request with a picture or a sound. The page makes a larger file fit before it sends it. */
  mediaBytes: 2 ** 20,
  pictureSide: 512,
  /** An evening's photo. A year of weekly ones takes 7 MB of a yearbook. */
  photoBytes: 100_000,
  photoSide: 1200,
  /** What a chat takes as one file. */
  yearbookBytes: 9_900_000,
  soundSeconds: 10,
  ownSounds: 40,
  houseRulesBytes: 64 * 1024,
  /** A sheet of old results. */
  importBytes: 4 * 2 ** 20,
  importRows: 50_000,
  importCells: 2_000_000,
  /** Two for each member, and some more. */
  importColumns: 1100,
  importSheets: 500,
  /** A backup that is restored on the page. */
  restoreBytes: 200 * 2 ** 20,
  /** A request may take so long to arrive, and stand still for so long. The largest takes the first at 30 kB/s. */
  uploadMs: 2 * 3600_000,
  uploadPauseMs: 30_000,
  /** Records, checks and newspapers that wait for one worker. */
  waitingReports: 200,
  httpConnections: 2048,
  liveSockets: 1500,
  liveSocketsPerAddress: 300,
  liveMessageBytes: 4096,
  /** A page that lets this much pile up unread is cut off; it reconnects and gets the newest view. */
  liveBacklogBytes: 512 * 1024,
  /** For each address. */
  requestsPerSecond: 200,
  requestBurst: 1000,
  /** Wrong secrets that an address may try before it has to wait. */
  freeGuesses: 5,
} as const;
