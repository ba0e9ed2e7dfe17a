mod coding;
mod playback;
mod support;
mod text;
mod trail;
mod verdict;
mod versions;
