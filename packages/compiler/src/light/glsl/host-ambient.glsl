// Among a host's meshes, paint with no `roughness` is lit from all around too, as a Lambert material is.
void rmHostAmbientGather(inout RmLighting lighting, inout RmFinish finish, inout RmPath path, RmPoint point) {
  lighting.ambient = rmIrradiance(point.normal) * lighting.shade.x;
}
