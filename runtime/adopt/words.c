#include "adopt/words.h"

#include <string.h>

/* Each list has a space around every entry. Entries are in lower case, without accents or other
 * marks, and two words are written as one. */
typedef struct {
    const char *words; /* whole, or with the ending of a plural */
    const char *stems; /* that a word starts with */
    const char *signs; /* anywhere in the name, for scripts that leave no spaces */
} Vocabulary;

static const Vocabulary vocabularies[SLIP_SENSE_COUNT] = {
    [SLIP_SENSE_MARKER] =
        {
            .words = " cam hint guide path route patrol target destination sound music audio text "
                     "label sign button switch lever counter script event npc note comment debug "
                     "light hud ui gui nav sensor chemin ruta camino bouton boton ",
            .stems = " camera camara kamera waypoint dialog message tutorial navmesh minimap ",
        },
    [SLIP_SENSE_BACKDROP] =
        {
            .words = " bg bkg bgd back behind below sky cloud far distant shadow shading detail "
                     "prop scenery ornament foliage plant flower tree bush fake fond arriere ciel "
                     "nuage fondo cielo nube fundo ceu nuvem nuvens sfondo himmel wolken tlo "
                     "фон небо ",
            .stems = " backgr backdrop backlayer bglayer paral deco deko hintergrund achtergrond "
                     "bakgrund декор ",
            .signs = " 背景 装饰 装飾 배경 ",
        },
    [SLIP_SENSE_ONE_WAY] =
        {
            .words = " semi ledge thru solidtop topsolid collidetop collideup toponly ",
            .stems = " oneway onesided jumpthr passthr dropthr fallthr semisolid semicolli "
                     "traversable atravesable unidirec einweg ",
            .signs = " 单向 すり抜け ",
        },
    [SLIP_SENSE_CHECKPOINT] =
        {
            .words = " save ",
            .stems = " checkpoint savepoint respawnpoint sauvegarde чекпоинт ",
            .signs = " 存档 ",
        },
    [SLIP_SENSE_HAZARD] =
        {
            .words = " trap saw scie sierra acid kill killer die dead hurt harm harmful damage "
                     "fatal pit fire "
                     "thorn poison toxic magma pic pique piege lave mort mortel pincho pico pua "
                     "trampa muerte morte dano falle fallen tod kolce лава пила ",
            .stems = " spike hazard danger deadly death lethal lava killzone killbox deadzone "
                     "sawblade donttouch donottouch peligro perigo espinho espina armadilha "
                     "stachel gefahr pericol trappol шип ловушк ",
            .signs = " 刺 锯 陷阱 トゲ 가시 함정 ",
        },
    [SLIP_SENSE_FLYER] =
        {
            .words = " bat fly flies flyer bee wasp bird eagle crow ghost drone jellyfish ",
            .stems = " murcielago morcego fledermaus fantasma fantome ",
        },
    [SLIP_SENSE_ENEMY] =
        {
            .words = " mob foe baddie badguy boss blob snail crab spider snake rat frog worm "
                     "turtle orc walker crawler opossum scorpion враг враги ",
            .stems = " enem ennemi inimig nemic gegner feind vijand monst slime zombi skelet "
                     "goblin goomba koopa монстр ",
            .signs = " 敌 敵 怪物 몬스터 ",
        },
    [SLIP_SENSE_LADDER] =
        {
            .words = " leiter ",
            .stems = " ladder climb echelle escalera escada лестниц ",
            .signs = " 梯 ",
        },
    [SLIP_SENSE_WATER] = {.words = " water liquid eau agua acqua wasser вода "},
    [SLIP_SENSE_PASSABLE] = {.words = " rope vine air empty ",
                             .stems = " nocolli noncolli nonsolid "},
    [SLIP_SENSE_SLOPE] = {.words = " ramp rampa rampe pente ", .stems = " slope pendiente "},
    [SLIP_SENSE_PLATFORM] =
        {
            .words = " plat bridge pont puente ponte ",
            .stems = " platform plateform plataform plattform piattaform платформ ",
            .signs = " 平台 足場 플랫폼 발판 ",
        },
    [SLIP_SENSE_COLLISION] =
        {
            .words = " col coll blocked blocking blocker impassable unwalkable physics "
                     "meta bound boundary boundaries fest ",
            .stems = " colli colis colid kollis koliz solid hitbox obstac ostacol hindernis "
                     "barrier коллиз столкнов препятств ",
            .signs = " 碰撞 障碍 衝突 当たり 충돌 ",
        },
    [SLIP_SENSE_BLOCK] =
        {
            .words = " wall block brick crate pipe ceiling mur bloc brique muro pared parede "
                     "bloque bloco ladrillo wand wande mauer muur sciana sciany ",
            .stems = " walllayer wallslayer стен блок ",
            .signs = " 墙 壁 벽 ",
        },
    [SLIP_SENSE_HEALTH] =
        {
            .words = " heart heal life potion medkit coeur vie vida corazon coracao herz ",
            .stems = " health сердц ",
        },
    [SLIP_SENSE_COIN] =
        {
            .words = " coin gem star ring gold jewel fruit cherry cherries apple banana money "
                     "crystal item loot piece etoile gemme gema fruta stern munt ",
            .stems = " collectib collectab diamond diamant pickup treasure moneda moeda monet "
                     "munze muenze estrella estrela colecion coleccion coletav монет ",
            .signs = " 金币 コイン 코인 ",
        },
    [SLIP_SENSE_GOAL] =
        {
            .words =
                " goal exit end final win flag victory fin fim sortie arrivee drapeau salida saida "
                "bandera bandeira ziel ende uscita выход финиш ",
            .stems = " finish nextlevel nextmap nextstage loadnext levelend endlevel endpoint "
                     "endzone levelexit flagpole "
                     "levelcomplete changelevel levelchange ausgang ",
            .signs = " 终点 出口 ゴール ",
        },
    [SLIP_SENSE_FOREGROUND] =
        {
            .words = " fg front fore above over overlay top fringe grass rock stone frente devant ",
            .stems = " foregr vordergrund primerplano premierplan ",
            .signs = " 前景 ",
        },
    [SLIP_SENSE_SHIP] = {.words = " ship spaceship starship vaisseau raumschiff playership "},
    [SLIP_SENSE_PLAYER] =
        {
            .words = " hero heroe heroi avatar protagonist mainplayer gracz held герои ",
            .stems = " player joueur jugador jogador spieler giocatore speler personaje "
                     "personnage personagem игрок ",
            .signs = " 玩家 主角 プレイヤー 플레이어 ",
        },
    [SLIP_SENSE_START] =
        {
            .words = " begin entry entrance depart debut inicio entrada inizio anfang начало ",
            .stems = " start levelstart старт ",
            .signs = " 起点 出生 スタート 시작 ",
        },
    [SLIP_SENSE_DOOR] =
        {
            .words = " door portal porte puerta porta tur tuer deur дверь портал ",
            .stems = " doorway doorframe ",
            .signs = " 门 ドア ",
        },
    [SLIP_SENSE_SPAWN] = {.words = " spawn спавн ", .stems = " spawnp spawnloc aparicion "},
    [SLIP_SENSE_GROUND] =
        {
            .words = " land dirt earth soil static sol terre suelo piso tierra chao "
                     "solo terra boden grond ziemia пол земля ",
            .stems = " ground terrain floor terreno pavimento gelande ",
            .signs = " 地面 地形 地板 床 바닥 지형 ",
        },
    [SLIP_SENSE_WORLD] =
        {
            .words = " world level main base stage middle mid playfield structure monde niveau "
                     "mundo nivel welt мир уровень ",
            .stems = " midground middleground worldlayer mainlayer ",
        },
};

static const char fillers[] = " layer tile tileset map object obj entity entities sprite group "
                              "point pos position location zone area box rect shape spot marker "
                              "the of de du is has can on n x y me game type png capa calque "
                              "camada ebene ";
static const char negations[] = " no not non without sans sin sem kein keine ";

/* In lower case and without marks, with a space around every word. */
static char *spell_out(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    GString *text = g_string_new(" ");
    gunichar before = ' ';
    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_ismark(letter) || letter == '\'' || letter == 0x2019)
            continue;
        /* "BGLayer" has two words, as "bgLayer" does. */
        bool starts_word =
            g_unichar_isupper(letter) &&
            (g_unichar_islower(before) || g_unichar_islower(g_utf8_get_char(g_utf8_next_char(at))));
        if ((starts_word || !g_unichar_isalpha(letter)) && text->str[text->len - 1] != ' ')
            g_string_append_c(text, ' ');
        if (g_unichar_isalpha(letter))
            g_string_append_unichar(text, g_unichar_tolower(letter));
        before = letter;
    }
    return g_string_free(text, FALSE);
}

static GStrv split_words(const char *name)
{
    g_autofree char *text = spell_out(name);
    return g_strsplit(g_strstrip(text), " ", -1);
}

typedef bool (*EntryTest)(const char *text, const char *entry, size_t length);

static bool any_entry(const char *list, EntryTest passes, const char *text)
{
    for (const char *entry = list; entry && entry[1];) {
        size_t length = strcspn(++entry, " ");
        if (passes(text, entry, length))
            return true;
        entry += length;
    }
    return false;
}

static bool starts_with(const char *word, const char *entry, size_t length)
{
    return strncmp(word, entry, length) == 0;
}

static bool is_form_of(const char *word, const char *entry, size_t length)
{
    return starts_with(word, entry, length) && (!word[length] || g_str_equal(word + length, "s") ||
                                                (length > 3 && g_str_equal(word + length, "es")));
}

static bool holds(const char *name, const char *entry, size_t length)
{
    g_autofree char *sign = g_strndup(entry, length);
    return strstr(name, sign) != NULL;
}

/* A stem that the first of two words holds alone says nothing of the pair. */
static SlipSense sense_of(const char *word, const char *next)
{
    g_autofree char *whole = g_strconcat(word, next, NULL);
    for (SlipSense sense = 0; sense < SLIP_SENSE_COUNT; sense++) {
        const Vocabulary *known = &vocabularies[sense];
        if (any_entry(known->words, is_form_of, whole) ||
            (any_entry(known->stems, starts_with, whole) &&
             !(next && any_entry(known->stems, starts_with, word))))
            return sense;
    }
    return SLIP_SENSE_NONE;
}

#define BIT(sense) (1U << (sense))

/* The senses of some words change each other's. */
static SlipSense combine(guint senses, bool is_negated)
{
    const guint walls = BIT(SLIP_SENSE_COLLISION) | BIT(SLIP_SENSE_BLOCK);
    const guint enemies = BIT(SLIP_SENSE_ENEMY) | BIT(SLIP_SENSE_FLYER);
    const guint prizes = BIT(SLIP_SENSE_COIN) | BIT(SLIP_SENSE_GOAL);
    if (senses == 0)
        return SLIP_SENSE_NONE;
    if (is_negated)
        return senses & walls ? SLIP_SENSE_PASSABLE : SLIP_SENSE_NONE;
    if ((senses & enemies) && (senses & walls))
        return SLIP_SENSE_MARKER; /* it only turns enemies round */
    if (senses & (BIT(SLIP_SENSE_COLLISION) | BIT(SLIP_SENSE_ONE_WAY)))
        senses &= ~(BIT(SLIP_SENSE_BACKDROP) | BIT(SLIP_SENSE_PLATFORM));
    if ((senses & BIT(SLIP_SENSE_START)) && (senses & prizes))
        senses &= ~prizes; /* a "start flag" */
    return g_bit_nth_lsf(senses, -1);
}

static SlipSense read_name(const char *name, guint most_other_words)
{
    g_auto(GStrv) words = split_words(name);
    guint senses = 0, other_words = 0;
    bool is_negated = false;
    for (size_t i = 0; words[i]; i++) {
        SlipSense sense = words[i + 1] ? sense_of(words[i], words[i + 1]) : SLIP_SENSE_NONE;
        if (sense != SLIP_SENSE_NONE)
            i++;
        else
            sense = sense_of(words[i], NULL);

        if (sense != SLIP_SENSE_NONE)
            senses |= BIT(sense);
        else if (any_entry(negations, is_form_of, words[i]))
            is_negated = true;
        else if (!any_entry(fillers, is_form_of, words[i]))
            other_words++;
    }
    for (SlipSense sense = 0; !g_str_is_ascii(name) && sense < SLIP_SENSE_COUNT; sense++) {
        if (any_entry(vocabularies[sense].signs, holds, name))
            senses |= BIT(sense);
    }
    return other_words <= most_other_words ? combine(senses, is_negated) : SLIP_SENSE_NONE;
}

SlipSense slip_name_sense(const char *name)
{
    return read_name(name, 2);
}

SlipSense slip_name_plain_sense(const char *name)
{
    return read_name(name, 0);
}

bool slip_name_has_word(const char *name, const char *words)
{
    g_auto(GStrv) own = split_words(name);
    for (size_t i = 0; own[i]; i++) {
        if (any_entry(words, is_form_of, own[i]))
            return true;
    }
    return false;
}
