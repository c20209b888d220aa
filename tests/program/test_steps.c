/* Step lists as programs, games and spreadsheets print them. */
#include "formats/steps.h"
#include "support/check.h"

static const tc_tile ENDS[] = {{0, 0}, {2, 1}};
static const char LINE[] = "0,0 1,1 2,1";

static void add_tiles(sentence *to, const buffer *tiles) {
    for (size_t i = 0; i < tiles_in(tiles); i++)
        sentence_add(to, phrase_of("%s%s", *to->text ? " " : "", coords(tiles_of(tiles)[i])).text,
                     SIZE_MAX);
}

/* The tiles, then any of the prey's after a slash; or else why there are none. */
static sentence read_as(const char *text, const tc_tile *ends) {
    step_list list;
    problem error;
    sentence made = {""};
    if (steps_read(&list, text, strlen(text), ends, &error)) {
        add_tiles(&made, &list.tiles);
        sentence_add(&made, list.prey.size ? " /" : "", SIZE_MAX);
        add_tiles(&made, &list.prey);
        assert_null(strstr(list.how.text, "⟦"));
    } else {
        sentence_add(&made, error.text, SIZE_MAX);
    }
    steps_free(&list);
    return made;
}

static void reads(const char *text, const tc_tile *ends, const char *expected) {
    const sentence made = read_as(text, ends);
    if (strcmp(made.text, expected) != 0)
        fail_msg("%s\nwas read as %s", text, made.text);
}

TEST(a_tile_is_read_whatever_stands_between_its_numbers) {
    static const char *const cases[][2] = {{"(3,-2)", "3,-2"},
                                           {"3-2", "3,2"},
                                           {"3--2", "3,-2"},
                                           {"−3 +2", "-3,2"},
                                           {"x1=3 y_1: 2", "3,2"},
                                           {"x3y2", "3,2"},
                                           {"3.0, 2.", "3,2"},
                                           {"[03, -0.0]", "3,0"},
                                           {"（３，２）", "3,2"},
                                           {"3\n2\n", "3,2"},
                                           {"x=3\ny=2\n", "3,2"},
                                           {"a=3 b=2", "3,2"},
                                           {"row 2, col 3", "3,2"},
                                           {"map[3][2]", "3,2"},
                                           {"\033[33m3\033[39m: 2\033[", "3,2"},
                                           {"\xff", ""},
                                           {"Lab 3: chase\n", ""},
                                           {"", ""}};
    for (int i = 0; i < COUNT(cases); i++)
        reads(cases[i][0], ENDS, cases[i][1]);
}

TEST(every_form_gives_the_same_tiles) {
    static const char *const forms[] = {
        "0 0\n1 1\n2 1\n",
        "0 0 1 1 2 1",
        "0,0 1,1 2,1",
        "0,0,1,1,2,1",
        "0, 0, 1, 1, 2, 1,",
        "0-0;1-1;2-1;",
        "x0y0x1y1x2y1",
        "x0y0\nx1y1\nx2y1\n",
        "x1=0 y1 = 0, x1=1 y1 = 1, x1=2 y1 = 1, ",
        "(0,0)->(1,1)->(2,1)->",
        "\xEF\xBB\xBF(0, 0)\r\n(1, 1)\r(2, 1)",
        "Lab 3: chase\n0 0\n1 1\n2 1\nDone in 2 steps\n",
        "Enter x1 y1: Enter x2 y2: 0 0\n1 1\n2 1\n",
        "Enter point 1 (e.g. 3 4): Enter point 2: (0,0)\n(1,1)\n(2,1)\n",
        "x0: y0: x1: y1: 0 0\n1 1\n2 1\n",
        "请输入起点：请输入终点：第0步：(0,0)\n第1步：(1,1)\n第2步：(2,1)\n",
        "Line from (0,0) to (2,1)\ndx = 2, dy = 1\n(0,0)\n(1,1)\n(2,1)\nReached (2,1)\n",
        "Line from (0,0) to (2,1): [(0, 0), (1, 1), (2, 1)]\n",
        "Points: (0,0)\n(1,1)\n(2,1)\n",
        "Line (0,0) -> (2,1)\n(0,0)\n(1,1)\n(2,1)\n",
        "Enter x1 Enter y1 ( 0 , 0 )\n\n( 1 , 1 )\n\n( 2 , 1 )\n",
        "0.0e+00 0.0e+00\n1.0e+00 10e-1\n2.0e+00 1.0e+00\n",
        "```json\n{\"path\": [[0,0],[1,1],[2,1]],\n \"goal\": [3,1]}\n```\n",
        "Step 0: (0, 0)\nStep 1: (1, 1)\nStep 2: (2, 1)\n",
        "step 0: 0 0 p=0\nstep 1: 1 1 p=-2\nstep 2: 2 1 p=0\n",
        "1. 0 0\n2. 1 1\n3. 2 1\n",
        "0 0 0\n1 1 1\n2 2 1\n",
        "x = 0, y = 0, e = -0.5\nx = 1, y = 1, e = 0.25\nx = 2, y = 1, e = -0.5\n",
        "moved from (0,0) to (1,1)\nmoved from (1,1) to (2,1)\n",
        "12:00:01,250 orc at 0,0\n12:00:02,250 orc at 1,1\nWARN 3 of 4\n12:00:03,250 orc at 2,1\n",
        "k\tPk\t\tXk+1\tYk+1\n--------\n0\t0\t0\t0\n1\t-2\t1\t1\n2\t0\t2\t1\nTotal 3\n",
        "| p | x | y |\n|---|---|---|\n| 0 | 0 | 0 |\n| -2 | 1 | 1 |\n| 0 | 2 | 1 |\n",
        "note;row;col\n\"a;b\";0;0\n;1;1\n;1;2\n",
        "t,vel_x,vel_y,x,y\n0.5,1,1,0,0\n1.0,1,0,1,1\n1.5,0,0,2,1\n",
        "The x and y values\n0 0\n1 1\n2 1\n",
        "[\n [\n  0,\n  0\n ],\n [\n  1,\n  1\n ],\n [\n  2,\n  1\n ]\n]\n",
        "[{\"t\":0,\"y\":0,\"x\":0},{\"t\":1,\"y\":1,\"x\":1},{\"t\":2,\"y\":1,\"x\":2}]",
        "{\"x\":0,\"y\":0}\n{\"x\":1,\"y\":1}\n{\"x\":2,\"y\":1}\n",
        "{\"start\": [9,9], \"steps\": 2, \"path\": [[0,0],[1,1],[2,1]]}",
    };
    for (int i = 0; i < COUNT(forms); i++) {
        reads(forms[i], NULL, LINE);
        reads(forms[i], ENDS, LINE);
    }
}

TEST(a_game_names_its_animals) {
    reads("tick 0: player (5,5) enemy (0,0)\ntick 1: player (5,6) enemy (1,1)\n", NULL,
          "0,0 1,1 / 5,5 5,6");
    reads("Enemy: 0,0\nPlayer: 5,5\nEnemy: 1,1\nPlayer: 5,6\n", NULL, "0,0 1,1 / 5,5 5,6");
    reads("playerX,playerY,enemyX,enemyY\n5,5,0,0\n5,6,1,1\n", NULL, "0,0 1,1 / 5,5 5,6");
    reads("Start: (0,0)\nStep 1: (1,1)\nCaught at (2,1)\n", NULL, LINE);
}

TEST(a_wrong_list_stays_wrong) {
    reads("0 0\n0 0\n1 1\n2 1\n", ENDS, "0,0 0,0 1,1 2,1");
    reads("Points: (0,0)\n(0,0)\n(1,1)\n(2,1)\n", ENDS, "0,0 0,0 1,1 2,1");
    reads("Start: (0,0)\nEnd: (2,1)\n(0,0)\n(1,1)\n", ENDS, "0,0 1,1");
    reads("From (0,0) to (2,1)\ndx=2 dy=1\n", ENDS, "");
    reads("0 0\n1 1\n1 2\n", ENDS, "0,0 1,1 1,2");
    reads("2 1\n1 1\n0 0\n", ENDS, "2,1 1,1 0,0");
    reads("0 0\n9 -9\n2 1\n", NULL, "0,0 9,-9 2,1");
    assert_contains(read_as("(0,0)\n(1,1)\nEnd: (2,1)\n", ENDS).text, "line 3, \"End: (2,1)\"");
}

TEST(what_is_ambiguous_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"no numbers", "no tiles"},
        {"0 0\n1 -2.50\n", "line 2 has -2.50"},
        {"4294967299 0", "4294967299"},
        {"0 0\n1\n2 1\n", "line 2, \"1\""},
        {"0 0 1 1 2", "line 1"},
        {"NaN,0\n1,1\n2,1\n", "line 1"},
        {"NaN,NaN\n1,1\n2,1\n", "line 1 has NaN"},
        {"1.5,2\n1 1\n2 1\n", "line 1 has 1.5"},
        {"null,0,0\n1,1,1\n2,2,1\n", "line 1 has null"},
        {"0;0\n-inf;inf\n2;1\n", "line 2 has -inf"},
        {"0,\n1,\n", "line 2"},
        {"1 25e-1", "25e-1"},
        {"*...\n.*..\n\n..*.\n...*\n....\n", "several boards"},
        {"0 0 -1\n1 0 5\n2 1 -3\n", "which numbers are x and y"},
        {"[[0,0,7],[1,1,7]]", "must be a pair"},
        {"[[0,0],[1],[2,1]]", "must be a pair"},
        {"[[0,0],[1,1", "ends before"},
        {"{\"walls\": [[0,0],[1,1]]}", "no list named"},
        {"x,y\n0,0\n1,\n2,1\n", "line 3"},
        {"x1,y1,x2,y2\n0,0,5,5\n", "so may \"x2\""},
        {"a (0,0) b (5,5)\na (1,1) b (5,6)\n", "more than one tile"},
        {"orc 0,0\nelf 5,5\norc 1,1\nelf 5,6\norc 2,1\nelf 5,7\n", "2 animals"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(read_as(cases[i][0], NULL).text, cases[i][1]);
}

TEST(a_board_may_be_marked_in_any_way) {
    static const char *const boards[] = {
        "☆■■■\n■□★■\n■■■■\n",
        "☆□□□\n□■★□\n□□□□\n",
        "*...\n.**.\n....\n",
        "#...\n.##.\n....\n",
        "S . . .\n. o E .\n",
        "1000\n0110\n0000\n",
        "1 0 0 0\n0 1 1 0\n",
        "[[1, 0, 0],\n [0, 1, 1],\n [0, 0, 0]]\n",
        "x---\n-xx-\n----\n",
        "*\n **\n",
        "*...\n.**.\n  \n",
        "*     \n  * * \n      \n",
        "Lab 3\n========\nEnter the ends: *...\n.**.\n....\n--------\nReached (2,1) in 2 steps\n",
        "+----+\n|*...|\n|.**.|\n+----+\n",
        "End: +-+-+-+-+\n|X| | | |\n+-+-+-+-+\n| |X|X| |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+",
        "   0 1 2 3\n0  * . . .\n1  . * * .\n2  . . . .\n",
        "Before:\nS...\n..E.\n\nAfter:\nS...\n.*E.\n",
        "S.##\n.*E#\n##.#\n",
        "\033[31m*\033[0m...\r\n.**.\r\n",
        "(0,0) (1,1) (2,1)\n*...\n.**.\n",
        "1 0 0 0\n0 1 1 0\n\n0 0\n1 1\n2 1\n",
    };
    for (int i = 0; i < COUNT(boards); i++) {
        reads(boards[i], NULL, LINE);
        reads(boards[i], ENDS, LINE);
    }
}

TEST(what_a_short_row_lacks_is_free) {
    reads("☆■■■\n■□★■\n■■■\n", NULL, LINE);
    reads("☆■■■\n■□★\n■\n", ENDS, LINE);
    reads("*...\n.**.\n..\n", NULL, LINE);
    reads("S...\n..E\n", ENDS, "0,0 2,1");
    reads("**\n*\n", (tc_tile[]){{1, 0}, {0, 1}}, "1,0 0,0 0,1");
}

TEST(the_ends_settle_how_a_board_lies) {
    reads("*...\n.**.\n", (tc_tile[]){{2, 1}, {0, 0}}, "2,1 1,1 0,0");
    reads("....\n.**.\n*...\n", ENDS, LINE);
    reads("*..\n.**\n", (tc_tile[]){{5, 3}, {7, 4}}, "5,3 6,4 7,4");
    reads("Line (3,2) -> (3,2)\n3 2\n", (tc_tile[]){{3, 2}, {3, 2}}, "3,2");
    reads("  *\n  *\n", (tc_tile[]){{2, 0}, {2, 1}}, "2,0 2,1");
    reads("**\n", (tc_tile[]){{0, 0}, {1, 0}}, "0,0 1,0");
    reads("....\n..★.\n...☆\n", ENDS, "3,2 2,1");
}

TEST(a_wrong_board_stays_wrong) {
    reads("**..\n.**.\n", ENDS, "0,0 1,0 1,1 2,1");
    reads("S...\n..E.\n", ENDS, "0,0 2,1");
    reads("*..*\n.**.\n", ENDS, "0,0 1,1 2,1 3,0");
    reads("*....\n.**..\n....*\n", ENDS, "0,0 1,1 2,1 4,2");
    reads("*...\n.*..\n.*..\n", ENDS, "0,0 1,1 1,2");
    assert_contains(read_as("S*..\n*..E\n", NULL).text, "order of the tiles after 0,0");
    assert_contains(read_as("**..\n..oo\n", NULL).text, "both \"*\" and \"o\"");
    assert_contains(read_as("S..\n..E\n\n...\n.SE\n", ENDS).text, "several boards");
}

RUN_TESTS(CASE(what_a_short_row_lacks_is_free), CASE(a_board_may_be_marked_in_any_way),
          CASE(the_ends_settle_how_a_board_lies), CASE(a_wrong_board_stays_wrong),
          CASE(a_tile_is_read_whatever_stands_between_its_numbers),
          CASE(every_form_gives_the_same_tiles), CASE(a_game_names_its_animals),
          CASE(a_wrong_list_stays_wrong), CASE(what_is_ambiguous_is_refused_by_name))
