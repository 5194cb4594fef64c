/* Scripts as sentences: what they say, what their menus make of the text, and completion. */
#include "studio.h"

#include "core/sentences/completion.h"
#include "core/sentences/level_names.h"
#include "core/sentences/options.h"
#include "core/sentences/wording.h"

#define CONDITION SLIP_SENTENCES_CONDITION
#define VALUE SLIP_SENTENCES_VALUE
#define ACTIONS SLIP_SENTENCES_ACTIONS

#define assert_taken(call, expected)                                                               \
    do {                                                                                           \
        g_autofree char *taken = (call);                                                           \
        g_assert_cmpstr(taken, ==, (expected));                                                    \
    } while (false)

static SlipScriptNames *harbour_names(void)
{
    SlipScriptNames *names = slip_script_names_new();
    slip_script_names_add(names, SLIP_ARGUMENT_VARIABLE, "keys");
    slip_script_names_add(names, SLIP_ARGUMENT_VARIABLE, "open");
    slip_script_names_add(names, SLIP_ARGUMENT_TYPE, "scout");
    slip_script_names_add(names, SLIP_ARGUMENT_OBJECT, "Hatch");
    slip_script_names_add(names, SLIP_ARGUMENT_OBJECT, "Old Kraken");
    slip_script_names_add(names, SLIP_ARGUMENT_SOUND, "../sounds/bell.wav");
    slip_script_names_add_state(names, "Old Kraken", "angry");
    slip_script_names_add_state(names, "player", "big");
    return names;
}

/* Phrases between "|", and sentences between " / ". What is left as typed is in square brackets. */
static char *phrases_of(SlipSentencesKind kind, const char *text)
{
    g_autoptr(SlipSentences) sentences = slip_sentences_new(kind, text);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < sentences->list->len; i++) {
        const SlipSentence *sentence = slip_sentence_at(sentences, i);
        for (guint j = 0; j < sentence->phrases->len; j++) {
            const SlipPhrase *phrase = slip_phrase_at(sentence, j);
            g_string_append(out, j > 0 ? "|" : i > 0 ? " / " : "");
            g_string_append_printf(out, phrase->kind == SLIP_PHRASE_TYPED ? "[%s]" : "%s",
                                   phrase->label);
        }
    }
    return g_string_free(out, FALSE);
}

/* The menu of the first phrase with this label. With none, the menu that adds. */
static GArray *open_menu(SlipSentencesKind kind, const char *text, const char *label,
                         const char *typed)
{
    g_autoptr(SlipScriptNames) names = harbour_names();
    g_autoptr(SlipSentences) sentences = slip_sentences_new(kind, text);
    for (guint i = 0; label && i < sentences->list->len; i++) {
        const SlipSentence *sentence = slip_sentence_at(sentences, i);
        for (guint j = 0; j < sentence->phrases->len; j++) {
            SlipMenuPlace place = {sentences, names, sentence, slip_phrase_at(sentence, j)};
            if (g_str_equal(place.phrase->label, label))
                return slip_menu_options(&place, typed);
        }
    }
    g_assert_null(label);
    return slip_menu_options(&(SlipMenuPlace){.sentences = sentences, .names = names}, typed);
}

/* The text after an option is chosen, or NULL if there is no such option. */
static char *choose(SlipSentencesKind kind, const char *text, const char *phrase, const char *label)
{
    g_autoptr(GArray) options = open_menu(kind, text, phrase, "");
    for (guint i = 0; i < options->len; i++) {
        if (g_str_equal(g_array_index(options, SlipOption, i).label, label))
            return g_strdup(g_array_index(options, SlipOption, i).text);
    }
    return NULL;
}

/* The same for typing into the menu and pressing Enter. */
static char *enter(SlipSentencesKind kind, const char *text, const char *phrase, const char *typed)
{
    g_autoptr(GArray) options = open_menu(kind, text, phrase, typed);
    return options->len > 0 ? g_strdup(g_array_index(options, SlipOption, 0).text) : NULL;
}

static void test_a_condition_reads_as_clauses(void)
{
    assert_taken(phrases_of(CONDITION, "keys>0 AND not open or time % 4 < -1"),
                 "keys|is more than|0 / and|open|is off / "
                 "or|the level’s time|modulo|4|is less than|-1");
    assert_taken(phrases_of(CONDITION, " \n"), "");
    assert_taken(phrases_of(VALUE, "boots * 2"), "boots|times|2");
    assert_taken(phrases_of(VALUE, "boots > 2"), "boots|is more than|2");
}

static void test_actions_read_as_sentences(void)
{
    assert_taken(phrases_of(ACTIONS, "sound \"../kits/art/latch.wav\""),
                 "Play the sound|latch.wav");
    assert_taken(phrases_of(ACTIONS, "keys -= 1; spawn scout at Hatch\nstate angry;;win"),
                 "Lower|keys|by|1 / Spawn|scout|at|Hatch / Put|this object|in the state|angry / "
                 "Win the level");
    assert_taken(phrases_of(ACTIONS, "say \"a; b\"; warp player"),
                 "Say|“a; b” / Warp the player to|the player");
}

static void test_a_wording_may_put_its_slots_in_any_order(void)
{
    g_auto(GStrv) parts = slip_wording_split("%2で %1 を 出す");
    const char *const expected[] = {"%2", "で", "%1", "を 出す", NULL};
    g_assert_cmpstrv(parts, expected);
    g_assert_cmpint(slip_wording_slot(parts[0]), ==, 1);
    g_assert_cmpint(slip_wording_slot(parts[1]), ==, -1);
}

static void test_what_no_menu_can_say_stays_as_typed(void)
{
    const char *text = "1<keys <5  and (a or b) and not x>1 and a+b+c+d==2";
    assert_taken(phrases_of(CONDITION, text),
                 "[1<keys <5] / and|(a or b)|is on / and|[not x>1] / and|[a+b+c+d]|is|2");
    assert_taken(enter(CONDITION, text, "2", "3"),
                 "1<keys <5  and (a or b) and not x>1 and a+b+c+d==3");
    assert_taken(choose(CONDITION, text, "is on", "is off"),
                 "1<keys <5  and not (a or b) and not x>1 and a+b+c+d==2");
}

static void test_a_broken_action_leaves_the_others_to_their_menus(void)
{
    const char *text = "say \"a;b\"; spwan x\nkeys+=1; say \"open";
    assert_taken(phrases_of(ACTIONS, text),
                 "Say|“a;b” / [spwan x] / Raise|keys|by|1 / [say \"open]");
    assert_taken(enter(ACTIONS, text, "1", "2"), "say \"a;b\"; spwan x\nkeys+=2; say \"open");

    g_autoptr(SlipSentences) sentences = slip_sentences_new(ACTIONS, text);
    const SlipSentence *broken = slip_sentences_first_fault(sentences);
    assert_taken(slip_sentences_cut(sentences, broken->fault), "spwan");
    slip_assert_contains(broken->problem, "Did you mean “spawn”?");
}

static void test_menus_change_a_condition(void)
{
    assert_taken(choose(CONDITION, "", NULL, "keys"), "keys");
    assert_taken(choose(CONDITION, "keys", "is on", "is more than"), "keys > 0");
    assert_taken(choose(CONDITION, "keys>2", "is more than", "is at most"), "keys<=2");
    assert_taken(choose(CONDITION, "keys>2", NULL, "the score"), "keys>2 and score > 0");
    assert_taken(choose(CONDITION, "(a)and(b)", "and", "or"), "(a)or(b)");
    assert_taken(choose(CONDITION, "not(a)", "(a)", "open"), "not open");
    assert_taken(choose(CONDITION, "a > b", "b", "b times …"), "a > b * 1");
    assert_taken(choose(CONDITION, "a + 2 > b", "plus", "Remove “plus 2”"), "a > b");
    assert_taken(choose(CONDITION, "a", "a", "its health"), NULL);
}

static void test_a_menu_takes_a_number_or_a_new_name(void)
{
    assert_taken(enter(CONDITION, "a > 0", "0", "2,5"), "a > 2.5");
    assert_taken(enter(CONDITION, "a > 0", "0", "KE"), "a > keys");
    assert_taken(enter(CONDITION, "a > 0", "a", " red key "), "red_key > 0");
    assert_taken(enter(CONDITION, "a * 3 > 0", "3", "b+1"), "a * (b + 1) > 0");
    assert_taken(enter(CONDITION, "a", NULL, "b or c"), "a and (b or c)");
    assert_taken(enter(ACTIONS, "toggle a", "a", "score"), NULL);
    assert_taken(enter(ACTIONS, "toggle a", "a", "9 lives"), NULL);
    assert_taken(enter(ACTIONS, "say \"\"", "“”", "It's \"on\"; {keys}"),
                 "say \"It's \\\"on\\\"; {keys}\"");
    assert_taken(enter(ACTIONS, "scroll 0 0", "0", "-2"), "scroll -2 0");
}

static void test_menus_change_an_action(void)
{
    assert_taken(choose(ACTIONS, "win", NULL, "Spawn … at …"), "win; spawn scout");
    assert_taken(choose(ACTIONS, "spawn scout", "this object", "Old Kraken"),
                 "spawn scout at \"Old Kraken\"");
    assert_taken(choose(ACTIONS, "win; spawn a  at Hatch;lose", "Hatch", "this object"),
                 "win; spawn a;lose");
    assert_taken(choose(ACTIONS, "open=a*2", "Set", "Raise … by …"), "open += a * 2");
    assert_taken(choose(ACTIONS, "open=a*2", "Set", "Set … to …"), "open=a*2");
    assert_taken(choose(ACTIONS, "state x of player", "x", "big"), "state big of player");
    assert_taken(choose(ACTIONS, "state x of player", "x", "angry"), NULL);
}

static void test_every_verb_can_be_added_with_no_names_to_choose_from(void)
{
    g_autoptr(SlipScriptNames) names = slip_script_names_new();
    g_autoptr(SlipSentences) none = slip_sentences_new(ACTIONS, "");
    g_autoptr(GArray) options =
        slip_menu_options(&(SlipMenuPlace){.sentences = none, .names = names}, "");
    g_assert_cmpuint(options->len, ==, SLIP_VERB_COUNT);
    for (SlipVerb verb = 0; verb < SLIP_VERB_COUNT; verb++) {
        g_autoptr(SlipSentences) added =
            slip_sentences_new(ACTIONS, g_array_index(options, SlipOption, verb).text);
        g_assert_cmpint(slip_sentence_at(added, 0)->verb, ==, verb);
    }
}

static void test_sentences_are_removed_and_moved_in_place(void)
{
    g_autoptr(SlipSentences) actions = slip_sentences_new(ACTIONS, "a=1;  oops\nwin\n");
    assert_taken(slip_sentences_move(actions, 0, 2), "oops;  win\na=1\n");
    assert_taken(slip_sentences_move(actions, 2, 1), "a=1;  win\noops\n");
    assert_taken(slip_sentences_remove(actions, 0), "oops\nwin\n");
    assert_taken(slip_sentences_remove(actions, 2), "a=1;  oops\n");
    assert_taken(slip_sentences_append(actions, "lose"), "a=1;  oops\nwin\nlose\n");

    g_autoptr(SlipSentences) clauses = slip_sentences_new(CONDITION, "a and b or c and d");
    assert_taken(slip_sentences_remove(clauses, 1), "a or c and d");
    assert_taken(slip_sentences_remove(clauses, 2), "a and b or d");
}

/* Scraps of the language in any order: sentences cover the text, and no menu breaks a whole one. */
static void test_any_text_keeps_its_words_and_no_menu_breaks_it(void)
{
    static const char *const scraps[] = {
        "a",   "é",    "1",    " ",    " ",    "(",      ")",      " and ",   " or ",  "not ",
        "<",   "==",   "+",    "-",    "*",    ";",      "\n",     "\"",      "a = ",  "say ",
        "win", "time", " at ", " of ", "true", "spawn ", "state ", "scroll ", "hurt ", "\"x y\""};
    g_autoptr(SlipScriptNames) names = harbour_names();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 6000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 1, 8); i > 0; i--)
            g_string_append(text, scraps[g_rand_int_range(random, 0, G_N_ELEMENTS(scraps))]);
        g_autoptr(SlipSentences) sentences = slip_sentences_new(round % 3, text->str);
        g_auto(SlipCompletion) completion = slip_complete(round % 3, text->str, text->len, names);
        g_assert_cmpuint(completion.range.end, ==, text->len);
        assert_taken(slip_sentences_move(sentences, 0, 0), text->str);

        for (guint i = 0; !slip_sentences_first_fault(sentences) && i < sentences->list->len; i++) {
            const SlipSentence *sentence = slip_sentence_at(sentences, i);
            guint phrase = g_rand_int_range(random, 0, (int)sentence->phrases->len);
            g_autoptr(GArray) options = slip_menu_options(
                &(SlipMenuPlace){sentences, names, sentence, slip_phrase_at(sentence, phrase)}, "");
            for (guint j = 0; j < options->len; j++) {
                g_autoptr(SlipSentences) changed =
                    slip_sentences_new(round % 3, g_array_index(options, SlipOption, j).text);
                g_assert_null(slip_sentences_first_fault(changed));
            }
        }
    }
}

/* The cursor is at the "|", or else at the end. It gives the first word taken, and the others. */
static char *complete(SlipSentencesKind kind, const char *marked)
{
    g_autoptr(SlipScriptNames) names = harbour_names();
    size_t cursor = strcspn(marked, "|");
    g_autoptr(GString) text = g_string_new(marked);
    g_string_replace(text, "|", "", 1);
    g_auto(SlipCompletion) completion = slip_complete(kind, text->str, cursor, names);
    if (completion.words->len == 0)
        return NULL;
    g_autoptr(SlipSentences) sentences = slip_sentences_new(kind, text->str);
    GString *out = g_string_new(NULL);
    g_autofree char *taken =
        slip_sentences_replace(sentences, completion.range, completion.words->pdata[0]);
    g_string_append(out, taken);
    for (guint i = 1; i < completion.words->len; i++)
        g_string_append_printf(out, " ~%s", (char *)completion.words->pdata[i]);
    return g_string_free(out, FALSE);
}

static void test_completion_offers_what_fits(void)
{
    assert_taken(complete(CONDITION, "K"), "keys");
    assert_taken(complete(CONDITION, "keys o"), "keys or");
    assert_taken(complete(CONDITION, "keys or o"), "keys or open");
    assert_taken(complete(CONDITION, "1+t"), "1+time ~true");
    assert_taken(complete(CONDITION, "1 + n"), NULL);
    assert_taken(complete(CONDITION, "player.h|>2"), "player.hitPoints>2");
    assert_taken(complete(CONDITION, "self"), NULL);
    assert_taken(complete(CONDITION, "keys"), NULL);
    assert_taken(complete(ACTIONS, "oops !\nsp"), "oops !\nspawn");
    assert_taken(complete(ACTIONS, "win;toggle "), "win;toggle keys ~open");
    assert_taken(complete(ACTIONS, "spawn s"), "spawn scout");
    assert_taken(complete(ACTIONS, "spawn scout "), "spawn scout at");
    assert_taken(complete(ACTIONS, "spawn scout at o"), "spawn scout at \"Old Kraken\"");
    assert_taken(complete(ACTIONS, "warp \"Old K|\""), "warp \"Old Kraken\"");
    assert_taken(complete(ACTIONS, "state a"), "state angry");
    assert_taken(complete(ACTIONS, "sound be"), "sound \"../sounds/bell.wav\"");
    assert_taken(complete(ACTIONS, "say \"You have {k"), "say \"You have {keys}");
    assert_taken(complete(ACTIONS, "say \"The k"), NULL);
}

static char *joined(const GPtrArray *names)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(out, "%s ", (char *)names->pdata[i]);
    return g_string_free(out, FALSE);
}

static void test_a_level_offers_its_own_names(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "game/slipway.json",
                 "{\"levels\": [\"levels/a.tmx\"], \"entities\": \"types.json\","
                 " \"variables\": {\"boots\": {\"keep\": true}}}");
    studio_write(first, "game/types.json",
                 "{\"types\": {\"kraken\": {\"base\": \"warden\", \"onHit\": \"hits += 1\","
                 " \"onDestroy\": \"sound sounds/gong.ogg\","
                 " \"states\": {\"calm\": {}, \"angry\": {}}}}}");
    studio_write(first, "game/sounds/gong.ogg", "");
    studio_write(first, "game/kits/art/latch.wav", "");
    g_autoptr(Studio) studio = studio_open(
        first, "game/levels/a.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><properties><property name='When' value='Dark'/></properties>"
        "<object id='1' name='Boss' type='kraken'/><object id='2' name='Twin'/>"
        "<object id='3' name='twin'/></objectgroup></map>");
    g_autoptr(SlipScriptNames) names =
        slip_document_script_names(studio->document, slip_document_path(studio->document), NULL);
    assert_taken(joined(names->by_kind[SLIP_ARGUMENT_VARIABLE]), "boots Dark hits ");
    assert_taken(joined(names->by_kind[SLIP_ARGUMENT_OBJECT]), "Boss player ");
    assert_taken(joined(slip_script_names_states(names, "boss")), "calm angry ");
    g_assert_cmpstr(names->by_kind[SLIP_ARGUMENT_SOUND]->pdata[0], ==, "../kits/art/latch.wav");
    g_assert_cmpstr(names->by_kind[SLIP_ARGUMENT_SOUND]->pdata[1], ==, "../sounds/gong.ogg");

    /* A type's sound is named from the map, so that it is still found when one entity's is edited.
     */
    select_object(studio, 1);
    g_autoptr(SlipInspection) boss = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_assert_cmpstr(slip_inspection_find(boss, "field:onDestroy")->value, ==,
                    "sound \"../sounds/gong.ogg\"");

    /* One of Slipway's own sounds is found where the menu says that it is. */
    g_autofree char *action =
        g_strdup_printf("sound \"%s\"", (char *)names->by_kind[SLIP_ARGUMENT_SOUND]->pdata[2]);
    g_assert_true(
        slip_inspector_set(studio->editor, SLIP_SUBJECT_MAP, "field:OnStart", action, false, NULL));
    g_autofree char *problems = problems_of(studio);
    g_assert_null(strstr(problems, "bell.wav"));
}

static void test_an_empty_field_says_what_it_stands_for(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Studio) studio = studio_open(
        first, "a.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='Trigger'/><object id='2' type='Goal'/>"
        "</objectgroup></map>");
    select_object(studio, 1);
    g_autoptr(SlipInspection) trigger = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_assert_cmpstr(slip_inspection_find(trigger, "field:By")->placeholder, ==, "The player");
    g_assert_null(slip_inspection_find(trigger, "field:Target")->placeholder);
    select_object(studio, 2);
    g_autoptr(SlipInspection) goal = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_assert_cmpstr(slip_inspection_find(goal, "field:Next")->placeholder, ==, "Next in the list");
}

static void test_the_inspector_only_offers_a_script_until_it_is_set(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 coin = place(studio, "coin", 3, 3);
    g_autoptr(SlipInspection) plain = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_assert_true(slip_inspection_find(plain, "field:When")->is_folded);
    g_assert_true(slip_inspection_find(plain, "field:onCollect")->is_folded);
    g_assert_cmpstr(plain->self_type, ==, "coin");

    set_row(studio, "field:When", "keys >");
    g_autoptr(SlipInspection) broken = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    const SlipRow *row = slip_inspection_find(broken, "field:When");
    g_assert_false(row->is_folded);
    g_assert_cmpstr(row->value, ==, "keys >");
    slip_assert_contains(row->problem, "Expected a number");

    set_row(studio, "field:When", "");
    g_assert_null(slip_properties_find(object_of(studio, coin)->properties, "When"));
}

void add_sentence_tests(void)
{
    SLIP_ADD_TEST("/sentences", a_condition_reads_as_clauses);
    SLIP_ADD_TEST("/sentences", actions_read_as_sentences);
    SLIP_ADD_TEST("/sentences", a_wording_may_put_its_slots_in_any_order);
    SLIP_ADD_TEST("/sentences", what_no_menu_can_say_stays_as_typed);
    SLIP_ADD_TEST("/sentences", a_broken_action_leaves_the_others_to_their_menus);
    SLIP_ADD_TEST("/sentences", menus_change_a_condition);
    SLIP_ADD_TEST("/sentences", a_menu_takes_a_number_or_a_new_name);
    SLIP_ADD_TEST("/sentences", menus_change_an_action);
    SLIP_ADD_TEST("/sentences", every_verb_can_be_added_with_no_names_to_choose_from);
    SLIP_ADD_TEST("/sentences", sentences_are_removed_and_moved_in_place);
    SLIP_ADD_TEST("/sentences", any_text_keeps_its_words_and_no_menu_breaks_it);
    SLIP_ADD_TEST("/sentences", completion_offers_what_fits);
    SLIP_ADD_TEST("/sentences", a_level_offers_its_own_names);
    SLIP_ADD_TEST("/sentences", an_empty_field_says_what_it_stands_for);
    SLIP_ADD_TEST("/sentences", the_inspector_only_offers_a_script_until_it_is_set);
}
