#pragma once

#include "core/safety/Phrases.h"

// The words that RiskWords reads by. The verbs for deleting, sending and paying are in English, German, French,
// Spanish, Portuguese, Italian, Dutch, Polish, Swedish, Turkish, Russian, Ukrainian, Chinese, Japanese and
// Korean. The other lists leave out Swedish, Turkish, Ukrainian and Korean, for the most part.
namespace clawd::vocabulary {

struct Risk {
    QString name;
    Phrases verbs;           // Risky wherever they stand.
    Phrases commands;        // Verbs that are risky only with the right object, or are also nouns.
    Phrases mildVerbs;       // Risky only in a clause with one of the next, in either order.
    Phrases gravelyAffected; // "Clear history", "Prozess beenden".
    Phrases inQuestions;     // Other forms, as in "will be deleted", and verbs that a question makes serious.
    Phrases objects;         // These make the verb harmless: "Remove filter", "Purchase history".
};
const std::vector<Risk>& risks();
constexpr const char* endingRisk = "end a program or the session";

// What makes a risky verb harmless.
extern const Phrases conjunctions;
extern const Phrases prepositions;
extern const Phrases negationsBefore;
extern const Phrases negationsAfter;
extern const Phrases harmlessOpenings;
extern const Phrases idioms;
extern const Phrases removalsFromLists;
extern const Phrases media;        // "Remove it from the list and the disk" deletes after all.
extern const Phrases storedThings; // These outweigh a harmless object. What one deletes is stored.

// A request that is harmless but for what else the dialog says: "It has been modified. Quit?"
struct Situation {
    QString risk;
    Phrases state;
    Phrases request;
};
const std::vector<Situation>& situations();

// Dialogs.
extern const Phrases finality;
extern const Phrases losses;
extern const Phrases formatting;
extern const Phrases work;
extern const Phrases applying;
extern const Phrases unsavedWork;
extern const Phrases leavingUnsaved;
extern const Phrases offersToKeep;
extern const Phrases otherwise;
extern const Phrases ifRefused;
extern const Phrases insisting;
extern const Phrases alternatives;
extern const Phrases safeChoices;
extern const Phrases pastEvents;
extern const Phrases failures;
extern const Phrases takenShortcuts;
extern const Phrases reassigning; // Harmless where a shortcut is taken.
extern const Phrases affirmatives;
extern const Phrases negatives;
extern const Phrases waysOut;

// Prices and fields.
extern const Phrases commitments;
extern const Phrases priceRanges;
extern const Phrases replies;
extern const Phrases notMessages;
extern const Phrases trash;

} // namespace clawd::vocabulary
