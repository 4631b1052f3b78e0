// Above any page: who asks an owner to be signed in, and that an owner has signed somebody in as me.

import { owner, profile } from "../../state/me";
import { stored } from "../../state/storage";
import { lazy } from "../../ui/loading";

const loaded = () => import("./banners").then((module) => module.loadOwnersWords().then(() => module));
const Requests = lazy(() => loaded().then((module) => module.Requests));
const SignedInByOwner = lazy(() => loaded().then((module) => module.SignedInByOwner));

export function SignInBanners() {
  const [me, at] = [owner.value, profile.value?.signed_in_by_owner_at];
  return (
    <div role="status">
      {me && profile.value?.owner && <Requests key={me.token} as={me} />}
      {at && at !== stored.value.signInSeen && <SignedInByOwner at={at} />}
    </div>
  );
}
