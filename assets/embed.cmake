# Writes the files NAMES, from FOLDER, as the C table that src/base/assets.h declares.
set(arrays "")
set(table "")
foreach(name IN LISTS NAMES)
  file(READ "${FOLDER}/${name}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER "${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${name}\", (const char *)${array}},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"base/assets.h\"\n${arrays}const asset ASSETS[] = {\n${table}    {NULL, NULL}};\n")
