# Writes the files NAMES, from FOLDER, as the C tables that src/base/assets.h declares.
cmake_minimum_required(VERSION 3.16)
set(arrays "")
set(tables "")
foreach(language IN ITEMS en zh)
  list(REMOVE_ITEM NAMES translations/${language}.txt)
  # As hexadecimal, lines sort by their bytes and hold nothing that CMake would interpret.
  file(READ "${FOLDER}/translations/${language}.txt" bytes HEX)
  string(REGEX REPLACE "(..)" "x\\1" bytes "${bytes}")
  string(REGEX REPLACE "x0a|x0d" ";" lines "${bytes}")
  list(FILTER lines INCLUDE REGEX "^x[67]") # a key starts with a small letter
  list(SORT lines)
  list(LENGTH lines count)
  list(JOIN lines "\",\n\"" lines)
  string(REPLACE "x" "\\x" lines "${lines}")
  string(TOUPPER ${language} upper)
  string(APPEND arrays "static const char *const ${language}[] = {\n\"${lines}\"};\n")
  string(APPEND tables "    [LANG_${upper}] = {${language}, ${count}},\n")
endforeach()

set(table "")
foreach(name IN LISTS NAMES)
  file(READ "${FOLDER}/${name}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER "${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${name}\", (const char *)${array}},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"base/assets.h\"\n${arrays}const asset ASSETS[] = {\n${table}    {NULL, NULL}};\n"
     "const sorted_lines TRANSLATIONS[LANG_COUNT] = {\n${tables}};\n")
