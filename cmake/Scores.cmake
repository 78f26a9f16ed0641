# Tells the baker of every score in assets/music/scores, so that a new song needs no line anywhere else.
function(sundrift_list_scores)
    set(folder ${PROJECT_SOURCE_DIR}/assets/music/scores)
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.toml)
    list(TRANSFORM names REPLACE "(.+)\\.toml" "\"\\1\",\n")
    list(JOIN names "" lines)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/score_list.inc CONTENT "${lines}")
    set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/bake/music/music_recipe.cpp
        PROPERTY INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
endfunction()
