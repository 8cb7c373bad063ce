precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;

// three.js defines these for every shader.
#undef SHADER_NAME
#undef SHADER_TYPE

out vec4 rmToyColor;
uniform vec2 rmToyResolution;
