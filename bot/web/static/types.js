// The messages that the server sends. bot/web/frames.py explains places, boards and hops.
// A test holds these to the same names, fields and types as bot/web/shapes.py.
// A pair such as `names` is always the near side's and then the far side's.

/** @typedef {string[]} Stacks Each place's checkers from the bottom up, as "w" and "b". */
/** @typedef {[from: number, to: number]} Hop */
/** @typedef {[source: number, target: number, die: number, next: number, hits: number]} Step */
/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title In a rotation, with its name and what comes next.
 * @property {string} mother The letter that marks her, in a game that has one.
 * @property {string} gist
 * @property {number[]} farNumbers
 */

/**
 * @typedef {object} Cube
 * @property {number} value 0 in the Crawford game, which has none.
 * @property {boolean | null} near Whose it is, or to whom it is offered. Null in the middle.
 * @property {boolean} offered
 * @property {string} text
 */

/** @typedef {{kind: "opening", dice: [number, number], text: string}} Opening */
/**
 * @typedef {object} TurnTaken
 * @property {"turn"} kind
 * @property {string} game
 * @property {boolean} near
 * @property {boolean} forced
 * @property {[number, number]} dice
 * @property {Stacks} board Before the turn.
 * @property {Hop[][]} steps
 * @property {string} play In notation.
 * @property {string} text
 */
/**
 * @typedef {object} CubeTurned
 * @property {"cube"} kind
 * @property {string} game
 * @property {boolean} near
 * @property {Stacks} board
 * @property {Cube} cube As it then lies.
 * @property {string} play In a word.
 * @property {string} text
 */
/**
 * @typedef {object} Result
 * @property {"result"} kind
 * @property {string} game
 * @property {number} number
 * @property {Stacks} board
 * @property {[number, number]} points
 * @property {string} text
 */
/** @typedef {Opening | TurnTaken | CubeTurned | Result} Happening */

/** @typedef {{act: string, label: string}} Act */
/**
 * @typedef {object} Turn
 * @property {boolean} near
 * @property {[number, number] | null} dice Null while the cube is being decided.
 * @property {Act[]} acts What this person may do about the cube, the usual one first.
 * @property {string} text
 * @property {string} note A pinned mother, or why only one die can be played.
 * @property {boolean} first Whether it is this person's first of the game.
 * @property {Step[][] | null} choices The graph of legal steps, if this person is to play.
 * @property {Hop[][]} draft What they have moved so far, here or on the buttons.
 * @property {number | null} draftAge Seconds since that changed, if the server knows.
 */
/**
 * The draft has been changed in Discord or on another page.
 * @typedef {object} Drafted
 * @property {"draft"} type
 * @property {number} match
 * @property {number} seq
 * @property {Hop[][]} taps
 * @property {number} heard The `act` of the last draft that had come from this page by then.
 */

/**
 * @typedef {object} TimeLeft
 * @property {number} seconds The mover's in all. What is beyond their reserve is free.
 * @property {boolean} running
 * @property {[number, number] | null} reserves
 */
/**
 * @typedef {object} Pulse
 * @property {"pulse"} type
 * @property {number | null} match Null on a page that shows no match.
 * @property {number} seq
 * @property {TimeLeft | null} clock The mover's.
 * @property {[boolean, boolean]} here
 */

/** @typedef {{points: number, text: string, endsMatch: boolean, rated: boolean}} Stake */
/** @typedef {{title: string, notes: string[], near: boolean | null}} Ending */
/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {boolean} asked Whether it answers the page, rather than bringing news.
 * @property {number} match
 * @property {number} seq
 * @property {number} revision
 * @property {string} status
 * @property {boolean} playing False for a watcher.
 * @property {"member" | "guest" | "reader"} role A reader has come by a shared replay's link.
 * @property {boolean} mirror
 * @property {boolean} confirm Whether a whole play waits for Confirm.
 * @property {boolean} autoRoll Whether their dice roll even when they could double.
 * @property {Cube | null} cube
 * @property {"w" | "b"} colour The near side's.
 * @property {[string, string]} names
 * @property {[number, number]} score
 * @property {[number, number]} shownScore Without a forfeit that ended the match.
 * @property {number} length
 * @property {Record<string, Game>} games
 * @property {string} game
 * @property {number} gameNumber
 * @property {Stacks} board
 * @property {Happening[]} story What has happened since the page was last told.
 * @property {number} told
 * @property {TurnTaken | null} last This game's latest turn, if the state was `asked` for.
 * @property {Turn | null} turn
 * @property {Stake | null} stake What resigning this game would give away.
 * @property {boolean} abortable
 * @property {Ending | null} ending
 * @property {string} diceHash
 * @property {string} thread The address of the match's place in Discord.
 * @property {boolean} banter Whether this person plays, and against another.
 * @property {Pulse} pulse
 * @property {Exercise} [exercise] For a puzzle or a lesson, which comes as match 0.
 */

/** @typedef {{kind: "played" | "best" | "both", from: number, to: number}} Arrow */
/**
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {string} outcome
 * @property {string} notes
 * @property {Arrow[]} arrows
 * @property {string} onward The label of the button that goes on.
 * @property {boolean} firstGame Whether that button starts a game with the beginner house.
 */
/**
 * @typedef {object} Exercise
 * @property {string} title
 * @property {[number, number] | null} dice None for a question about the cube.
 * @property {boolean} mayGiveUp
 * @property {string} giveUpCost The question that is asked first.
 * @property {Verdict | null} verdict
 */
/**
 * A mistake has arrows, and is `wanted` if Next mistake should stop at it.
 * @typedef {object} Remark
 * @property {string} text
 * @property {number} chance The near side's, to win the match, after the turn.
 * @property {number} severity From 0, for no mistake, to 3.
 * @property {Arrow[]} [arrows]
 * @property {boolean} [wanted]
 */
/**
 * @typedef {object} Review
 * @property {"review"} type
 * @property {number} match
 * @property {string} summary
 * @property {(Remark | null)[]} steps For each step of the replay.
 */
/** @typedef {{type: "reason", match: number, step: number, text: string}} Reason */
/**
 * A play, with the mover's chances in this game.
 * @typedef {object} Option
 * @property {string} play
 * @property {string} win
 * @property {[string, string]} gammons For and against.
 * @property {string} loss
 * @property {number} severity
 * @property {boolean} played Whether it is the one that was made in the match.
 * @property {Arrow[]} arrows
 */
/** @typedef {{type: "best", ticket: number, plays: Option[], basis: string}} Best */
/** @typedef {{type: "choices", ticket: number, choices: Step[][]}} Choices */
/**
 * @typedef {object} Cost
 * @property {"cost"} type
 * @property {number} ticket The page's own number for its question.
 * @property {Option} own
 * @property {string} outcome
 * @property {string} notes
 * @property {Arrow[]} arrows
 */

/** @typedef {{match: number, label: string, waiting: boolean, urgent: boolean, ended: boolean}} Listed */
/** @typedef {{match: number, status: string, mine: boolean}} Rematch */
/** @typedef {{type: "matches", matches: Listed[], rematch: Rematch | null}} Matches */
/**
 * @typedef {object} Replay
 * @property {"replay"} type
 * @property {number} match
 * @property {Record<string, Game>} games
 * @property {Happening[]} story
 * @property {(Cube | null)[]} [cubes] Before each step. Without them, it is the state's.
 * @property {string} [note] To stand before the result.
 */
/**
 * @typedef {object} Plays
 * @property {"plays"} type
 * @property {number} match
 * @property {Record<string, Game>} games
 * @property {Happening[]} story From the start of the game that was asked for.
 * @property {number} told As in a state.
 */
/** @typedef {{type: "said", match: number, near: boolean, phrase: string}} Said */
/** @typedef {{type: "preferred", mirror: boolean, confirm: boolean, autoRoll: boolean}} Preferred */
/**
 * What a match with the house can be. `game` and `length` are the server's usual ones.
 * @typedef {object} House
 * @property {"house"} type
 * @property {Record<string, string>} levels Their names, by key.
 * @property {Record<string, string>} games
 * @property {string} game
 * @property {number} length
 * @property {number} longest
 * @property {string} obstacle Why none can start from here, if that is so.
 */
/** @typedef {{type: "started", match: number}} Started */
/** @typedef {{type: "sealed", match: number, diceHash: string}} Sealed */
/**
 * A seat that waits for a guest.
 * @typedef {object} Invitation
 * @property {"invitation"} type
 * @property {string} title
 * @property {string} terms
 * @property {string} note What is kept of a guest, and for how long.
 * @property {number} longest Of a name.
 * @property {string} problem Why the name that was sent would not do.
 */
/**
 * @typedef {object} Sharing
 * @property {"sharing"} type
 * @property {string} url Blank if this person has no link to the match's replay.
 * @property {string} note Whether it names the opponent.
 * @property {boolean | null} consents To being named by the opponent's link. Null with the house.
 */
/** @typedef {{type: "no-match"}} NoMatch */
/** @typedef {{type: "advice", text: string}} Advice */
/** @typedef {{type: "refused", what: string, text: string}} Refused */
/** @typedef {{type: "bye", text: string, retry: boolean}} Bye */
/** @typedef {{type: "outdated"}} Outdated */
/** @typedef {Bye | Outdated} Farewell */
/** @typedef {State | Pulse | Drafted | Plays | Said | Matches} OfPlay */
/** @typedef {Preferred | House | Started | Sealed | Invitation | Sharing | NoMatch} OfThePerson */
/** @typedef {Review | Reason | Best | Choices | Cost} OfStudy */
/** @typedef {OfPlay | Replay | OfStudy | OfThePerson | Advice | Refused | Farewell} Message */

/** @typedef {(command: Record<string, unknown>) => boolean} Send False if the page is offline. */

export {};
