"""The stage in a real room: it joins the sound card to the ears and the voice."""
