# Tells the game of the assets that it finds by listing a folder, so that it can name one that has gone missing.
function(sundrift_list_assets)
    set(folder ${PROJECT_SOURCE_DIR}/assets)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder}
        ${folder}/themes/*.toml ${folder}/tracks/*.toml ${folder}/text/*.toml)
    list(TRANSFORM names REPLACE ".+" "\"\\0\",\n")
    list(JOIN names "" lines)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/asset_list.inc CONTENT "${lines}")
    set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/game/content.cpp PROPERTY INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
endfunction()
